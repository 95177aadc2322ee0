"""Long work: the budget, progress, Ctrl-C, threads and processes."""

import multiprocessing
import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

import knights

# Any number of knights on n × n, from OEIS A141243.
ANY = {4: 1365, 5: 55213, 6: 3368146, 7: 394631712, 8: 101693175442}


def endless(**options):
    """Hours of work in little memory."""
    return knights.count(24, k=24, piece="queen", force=True, **options)


def test_each_remedy_works_as_it_is_written():
    with pytest.raises(knights.OverBudget) as caught:
        knights.count(12, k="any", wrap="cylinder", max_memory=2**10)
    assert str(caught.value).endswith(f"\n  try {caught.value.remedies[-1]}")
    keywords = caught.value.remedies[0].partition("(")[2]
    assert "max_memory=" in keywords
    assert eval(f"knights.count(12, k='any', wrap='cylinder', {keywords}") > 0


def test_only_force_starts_endless_work_and_progress_can_stop_it():
    with pytest.raises(knights.OverBudget, match="force=True"):
        knights.count(24, k=24, piece="queen")
    fractions = []

    def progress(fraction):
        fractions.append(fraction)
        if len(fractions) == 4:
            raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        endless(progress=progress)
    assert len(fractions) == 4
    assert knights.count(4, k="any") == ANY[4]


def test_progress_runs_from_0_to_1_and_may_ask_questions():
    seen = []
    knights.count(9, k="any", block="c3", progress=lambda done: seen.append((done, knights.count(4, k="any"))))
    assert (seen[0], seen[-1]) == ((0, ANY[4]), (1, ANY[4]))


def press_ctrl_c():
    """From another thread, which can run only if the work has released the GIL."""
    threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()


@pytest.mark.parametrize(
    "work",
    [
        endless,
        lambda: next(knights.placements(60, k=60, piece="queen", force=True)),
        lambda: sum(knights.table(10**30)),
        lambda: knights.graph(400, piece="queen"),
        lambda: sum(map(len, knights.placements(100, k=5))),
    ],
)
def test_ctrl_c(work):
    # A shell starts background jobs with the signal ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        press_ctrl_c()
        work()


def test_an_interrupted_table_carries_on():
    failures = [ZeroDivisionError]

    def progress(_):
        if failures:
            raise failures.pop()

    table = knights.table(range(4, 7), k="any", progress=progress)
    with pytest.raises(ZeroDivisionError):
        next(table)
    assert list(table) == [ANY[4], ANY[5], ANY[6]]


def test_a_table_keeps_a_line_that_was_found_before_the_interruption():
    failures = [ZeroDivisionError]

    def progress(fraction):
        if fraction == 1 and failures:
            raise failures.pop()

    table = knights.table(4, progress=progress)
    with pytest.raises(ZeroDivisionError):
        next(table)
    assert list(table) == [0, 6, 28, 96]


def test_threads():
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(partial(knights.count, k="any"), [*ANY] * 8)) == [*ANY.values()] * 8


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_processes(method):
    large = partial(knights.count, k="any", wrap="cylinder")
    large(12)  # The parent has used threads by now.
    with multiprocessing.get_context(method).Pool(2) as pool:
        assert pool.map(large, [11, 13]) == [large(11), large(13)]
        with pytest.raises(knights.OverBudget) as caught:
            pool.apply(large, [4, 10**12])
        assert caught.value.remedies


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_processes_draw_different_samples(method):
    drawn = knights.sample(1000, k=5)
    for _ in range(2):
        with multiprocessing.get_context(method).Pool(1) as pool:
            drawn += pool.apply(knights.sample, [1000], {"k": 5})
    assert len(set(drawn)) == 3
