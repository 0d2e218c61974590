import pytest

import build
from tests.browser.driver import Tab, chromium, serving


@pytest.fixture(scope="session")
def base():
    """The built site, served under a sub-path."""
    if not (build.DIST / "index.html").exists():
        pytest.fail("run build.py first, as tests/run.py does")
    with serving(build.DIST.parent) as root:
        yield f"{root}{build.DIST.name}/"


@pytest.fixture(scope="session")
def browser():
    with chromium() as started:
        yield started


@pytest.fixture(scope="module")
def running_tab(browser, base):
    tab = Tab(browser, base).visit()
    yield tab
    tab.context.close()


@pytest.fixture
def tab(running_tab):
    """A running page, shared by a file's tests since starting Python takes a while."""
    running_tab.errors.clear()
    running_tab.python("page.state.set_tool('wall'); page.state.past.clear(); result = 0")
    yield running_tab
    assert running_tab.errors == []


@pytest.fixture
def new_tab(browser, base):
    """Opens pages that have not loaded anything yet."""
    tabs = []

    def make(address=base, **options):
        tabs.append(Tab(browser, address, **options))
        return tabs[-1]

    yield make
    for tab in tabs:
        tab.context.close()
