"""A pytest plugin for the Wine run: it names the tests that are left to Linux, and skips none."""

import pytest

LINUX_FIXTURES = {"display": "drives X11", "printed_by_java": "compares with a JDK"}
left_out = {}


def _reason_to_leave_out(item):
    reasons = [mark.kwargs["reason"] for mark in item.iter_markers("skipif") if mark.args[0]]
    reasons += [reason for name, reason in LINUX_FIXTURES.items() if name in item.fixturenames]
    return ", ".join(reasons)


def pytest_collection_modifyitems(config, items):
    """Leave out the tests that say that they are not for Windows."""
    reasons = {item: reason for item in items if (reason := _reason_to_leave_out(item))}
    left_out.update({item.nodeid.partition("[")[0]: reason for item, reason in reasons.items()})
    config.hook.pytest_deselected(items=list(reasons))
    items[:] = [item for item in items if item not in reasons]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """Any other skip is a failure."""
    report = yield
    if report.skipped:
        report.outcome, report.longrepr = "failed", f"Skipped under Wine: {report.longrepr}"
    return report


def pytest_terminal_summary(terminalreporter):
    """Name what was left out."""
    for name, reason in left_out.items():
        terminalreporter.write_line(f"Left to Linux: {name} ({reason})")
