"""The page, in real Chromium."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect

import museec

ROOT = Path(__file__).parents[2]
SAMPLE = (ROOT / "examples/lighthouse.txt").read_text("utf-8")
FILES = ROOT / "tests/readers/samples"
PATIENCE = 120_000  # milliseconds; only a failing test waits this long
DROP = """(target, [name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  return target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""  # noqa: E501


def visit(page, server):
    expect.set_options(timeout=PATIENCE)
    page.set_default_timeout(PATIENCE)
    page.goto(server.addresses["http"])
    settle(page)
    return page


@pytest.fixture
def app(page, server):
    return visit(page, server)


def settle(page):
    page.locator("#report[aria-busy=false]").wait_for()
    return page.frame_locator("iframe")


def shown(page):
    return " ".join(settle(page).locator("#summary li span").all_text_contents())


def attach(page, *files):
    before = page.locator("#files li").count()
    page.set_input_files("#picker", files)
    expect(page.locator("#files li")).to_have_count(before + len(files))


def test_pasted_text_gets_the_librarys_summary_with_no_outside_request(page, server):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    visit(page, server).fill("#text", SAMPLE)
    assert shown(page) == museec.summarize(SAMPLE).text
    assert requests and all(url.startswith(server.addresses["http"]) for url in requests)
    page.fill("#text", " ")
    expect(page.locator("#welcome")).to_be_visible()


def test_each_control_reaches_the_summary(app):
    app.fill("#text", SAMPLE)
    app.fill("#query", "storms")
    app.select_option("#unit", "ratio")
    app.select_option("#compressor", "wecom")
    app.select_option("#language", label="French (fr)")
    expected = museec.summarize(SAMPLE, query="storms", ratio=0.2, compress=True, language="fr")
    assert shown(app) == expected.text
    assert settle(app).locator("footer code").inner_text() == expected.signature

    app.select_option("#objective", "gillick")
    expect(app.get_by_role("alert")).to_contain_text("takes no query")
    assert app.locator("iframe").count() == 0
    app.fill("#query", "")
    app.click("summary")
    app.get_by_label("poly.exact").select_option("true")
    signature = settle(app).locator("footer code").inner_text()
    assert "objective:gillick" in signature and "poly.exact:True" in signature

    app.select_option("#method", "lead")  # which takes neither the objective nor the option
    assert "method:lead" in settle(app).locator("footer code").inner_text()
    assert app.is_disabled("#objective") and app.get_by_label("poly.exact").is_hidden()


def test_a_strangers_plugins_appear_by_themselves(app):
    app.fill("#text", "Rent rose. The roof leaks.")
    app.select_option("#method", "trouble")
    app.select_option("#unit", "vowels")
    app.fill("#amount", "5")
    app.get_by_label("stamp", exact=True).check()
    app.click("summary")
    app.get_by_label("stamp.file").select_option("hash")
    assert shown(app) == "#he roof leaks."
    assert "shout" in app.inner_text("#formats")


def test_a_moving_slider_has_one_call_in_flight_and_ends_on_its_last_value(app):
    app.fill("#text", SAMPLE)
    settle(app)
    held = []
    app.route("**/summarize", lambda route: held.append(route))

    def release(index):
        while len(held) <= index:
            app.wait_for_timeout(10)
        held[index].continue_()

    for words in ("20", "200", "300", "45"):
        app.fill("#slider", words)
    release(0)
    release(1)
    assert shown(app) == museec.summarize(SAMPLE, words=45).text
    assert [each.request.post_data_json["limit"]["custom"]["value"] for each in held] == [20, 45]
    assert app.input_value("#amount") == "45"


def test_the_reader_keeps_their_place_and_focus_as_the_length_changes(app):
    app.fill("#text", "Rent rose. The roof leaks.")
    attach(app, ROOT / "examples/lighthouse.txt")
    report = settle(app)
    report.get_by_label("By rank").check()
    report.locator(".in-order a, .by-rank a").filter(has_text="Seals and", visible=True).click()
    article = report.locator("article").nth(1)
    expect(article.locator(":target")).to_be_in_viewport()
    top, history = article.evaluate("each => each.scrollTop"), app.evaluate("history.length")
    app.focus("#slider")
    for _ in range(2):
        app.keyboard.press("ArrowLeft")
        settle(app)
    assert "limit:90w" in report.locator("footer").inner_text()
    assert article.evaluate("each => each.scrollTop") == top > 0
    assert report.get_by_label("By rank").is_checked()
    assert app.evaluate("history.length") <= history


def test_files_are_picked_dropped_and_removed(app):
    attach(app, FILES / "hebrew-pango.pdf")
    assert shown(app) == museec.summarize(museec.read(FILES / "hebrew-pango.pdf")).text
    assert settle(app).locator("article").get_attribute("dir") == "rtl"
    for count, target in enumerate([app.locator("#text"), settle(app).locator("h1")], 2):
        assert not target.evaluate(DROP, [f"{count}.md", f"Depot *{count}* shipped."])
        expect(app.locator("#files li")).to_have_count(count)
        settle(app)
    app.get_by_label("Remove hebrew-pango.pdf").click()
    assert shown(app) == "Depot 2 shipped. Depot 3 shipped."


def test_a_file_that_cannot_be_used_is_named(app, tmp_path):
    attach(app, FILES / "encrypted.pdf")
    expect(app.get_by_role("alert")).to_contain_text("encrypted.pdf: ")
    app.get_by_label("Remove").click()
    with open(tmp_path / "huge.txt", "wb") as file:
        file.truncate(30_000_000)
    app.set_input_files("#picker", tmp_path / "huge.txt")
    expect(app.get_by_role("alert")).to_contain_text("huge.txt was left out")


def test_text_and_file_names_are_never_markup(app):
    markup = '"><img src=x id=planted><b id=planted>&amp;'
    app.fill("#text", f"We saw {markup} today.")
    attach(app, {"name": f"{markup}.txt", "mimeType": "text/plain", "buffer": b"Rent rose."})
    assert markup in shown(app) and markup in app.inner_text("#files")
    assert markup in settle(app).locator("#sources a").nth(1).text_content()
    assert settle(app).locator("#planted").count() == 0
    attach(app, {"name": f"{markup}.pdf", "mimeType": "application/pdf", "buffer": b"no"})
    expect(app.get_by_role("alert")).to_contain_text(markup)
    assert app.locator("#planted").count() == 0


def test_half_an_emoji_does_not_fail_the_call(app):
    app.focus("#text")
    app.evaluate(r"document.execCommand('insertText', false, 'Rent \ud83d rose.')")
    assert shown(app) == "Rent \ufffd rose."


def test_a_slow_call_can_be_stopped_and_tried_again(app, gate):
    app.select_option("#method", "trouble")
    app.click("summary")
    app.get_by_label("trouble.act").fill("wait")
    app.get_by_label("trouble.gate").fill(str(gate.folder))
    app.fill("#text", "Rent rose.")
    app.locator("#stop").wait_for()
    gate.entered()
    app.click("#stop")
    expect(app.get_by_role("alert")).to_have_text("Stopped.")
    gate.wait_until_dead()
    gate.open()
    app.click("#retry")
    assert shown(app) == "Rent rose."


def test_a_server_that_is_gone_is_reported(page, start):
    server = start("--http", "127.0.0.1:0")
    visit(page, server)
    server.process.terminate()
    server.process.wait()
    page.fill("#text", "Rent rose.")
    expect(page.get_by_role("alert")).to_contain_text("does not answer")


def test_it_works_by_keyboard_alone(app):
    def tab_to(name):
        for _ in range(30):
            app.keyboard.press("Tab")
            if app.evaluate("document.activeElement.id") == name:
                return
        pytest.fail(f"Tab never reaches {name}")

    app.context.grant_permissions(["clipboard-read", "clipboard-write"])
    app.on("filechooser", lambda _: None)  # early, since Playwright takes a moment to intercept
    app.keyboard.insert_text(SAMPLE)
    tab_to("choose")
    with app.expect_file_chooser():
        app.keyboard.press("Enter")
    tab_to("query")
    app.keyboard.press("Enter")  # must not submit the form
    tab_to("method")
    app.keyboard.type("lead")
    tab_to("slider")
    app.keyboard.press("ArrowLeft")
    expected = museec.summarize(SAMPLE, method="lead", words=95)
    assert shown(app) == expected.text
    tab_to("copy")
    app.keyboard.press("Enter")
    expect(app.get_by_role("status")).to_have_text("Copied")
    assert app.evaluate("navigator.clipboard.readText()") == expected.text
    tab_to("save")
    with app.expect_download() as download:
        app.keyboard.press("Enter")
    formatter = museec.default_summarizer().registry.get("formatter", "html")
    assert download.value.path().read_text("utf-8") == formatter.format(expected)
    app.keyboard.press("Tab")
    app.keyboard.press("Enter")
    expect(settle(app).locator("mark:target")).to_have_text(expected.sentences[0].text)


@pytest.mark.parametrize("width", [320, 800])
def test_nothing_overflows_a_narrow_screen(app, width):
    app.set_viewport_size({"width": width, "height": 640})
    app.fill("#text", (FILES / "hebrew.txt").read_text("utf-8"))
    attach(app, {"name": "long" * 50, "mimeType": "text/plain", "buffer": b"Rent rose."})
    app.click("summary")
    for root in (settle(app).locator("html"), app.locator("html"), app.locator("aside")):
        assert root.evaluate("each => each.scrollWidth <= each.clientWidth")
    assert app.locator("#slider").bounding_box()["width"] > 150


@pytest.fixture
def other_site(tmp_path):
    (tmp_path / "index.html").write_text("<!DOCTYPE html><body>")
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as site:
        threading.Thread(target=site.serve_forever).start()
        yield f"http://127.0.0.1:{site.server_port}"
        site.shutdown()


def test_another_site_can_neither_call_nor_frame_it(chromium, server, other_site):
    before = len(server.events("call"))
    with chromium.new_page() as page:
        page.goto(other_site)
        outcomes = page.evaluate(
            """async (ours) => {
              const call = { method: "POST", body: '{"documents": [{"text": "Hi."}]}' };
              const headers = { "Content-Type": "application/json" };
              const frame = Object.assign(document.createElement("iframe"), { src: ours });
              await new Promise((resolve) => (frame.onload = resolve, document.body.append(frame)));
              return (await Promise.allSettled([
                fetch(`${ours}/v1/summarize`, { ...call, headers }),
                fetch(`${ours}/v1/summarize`, { ...call, headers, mode: "no-cors" }),
                fetch(`${ours}/v1/describe`),
              ])).map((each) => each.status);
            }""",
            server.addresses["http"],
        )
        assert outcomes == ["rejected"] * 3
        assert page.frame_locator("iframe").locator("#text").count() == 0
    assert [each["reason"] for each in server.events("call")[before:]] == ["OTHER_SITE"] * 2


def test_a_name_that_was_pointed_at_this_machine_is_refused(page, server):
    # Chromium itself resolves every name under .localhost to loopback.
    rebound = server.addresses["http"].replace("127.0.0.1", "rebound.localhost")
    for path in ("/", "/v1/describe"):
        assert page.goto(rebound + path).status == 403
