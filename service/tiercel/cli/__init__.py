"""The `tiercel` command. Each subcommand imports what it needs, so that the others start fast."""

import click


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="tiercel")
def main() -> None:
    """A rules service for a tabletop fantasy RPG, and the same rules offline."""


@main.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", default=8000, show_default=True, type=click.IntRange(0, 65535))
@click.option("--workers", default=1, show_default=True, type=click.IntRange(1, 256))
def serve(host: str, port: int, workers: int) -> None:
    """Serve REST and GraphQL. Settings come from TIERCEL_* environment variables."""
    from tiercel.web import server
    from tiercel.web.ruleset_folder import load_library
    from tiercel.web.settings import read_settings

    settings = read_settings()
    if not server.serve(settings, load_library(settings.rulesets_dir), host, port, workers):
        raise SystemExit(1)
