from tests.tools.commands import attempt, from_manual, run, shown_output

TSC = ("tsc", "--strict", "--skipLibCheck", "--target", "es2022", "--module", "preserve")
WRONG = """import { fall } from "./tiercel";
await fall({ body: { tiles: "four" } });"""


def test_the_manuals_start_compiles_and_runs_and_a_wrong_call_does_not(node_app, service):
    run("openapi-ts", "-i", f"{service.url}/openapi-plain.json", "-o", "tiercel", folder=node_app)
    code = from_manual("clients.md", "start.ts", service.url)
    (node_app / "start.ts").write_text(code)
    (node_app / "wrong.ts").write_text(WRONG)
    checked = attempt(*TSC, "--noEmit", "start.ts", "wrong.ts", folder=node_app).stdout
    assert [line.partition("(")[0] for line in checked.splitlines()] == ["wrong.ts"], checked
    assert run("jiti", "start.ts", folder=node_app).split() == shown_output(code)
