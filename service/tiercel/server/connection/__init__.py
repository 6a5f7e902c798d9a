"""What uvicorn's HTTP/1.1 protocol needs to face the open internet, and no setting gives."""
