"""Plain ASGI middleware, each with one job. `app.py` stacks them."""
