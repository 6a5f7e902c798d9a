from click.testing import CliRunner

from tiercel.cli import main


def tiercel(*arguments, stdin=None, **settings):
    variables = {f"TIERCEL_{name.upper()}": str(value) for name, value in settings.items()}
    arguments = [str(each) for each in arguments]
    return CliRunner().invoke(main, arguments, stdin, variables, catch_exceptions=False)


def write(folder, name, text, encoding="utf-8"):
    (folder / name).write_bytes(text.encode(encoding))
    return folder / name
