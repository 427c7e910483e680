//! Runs searches without the GIL, while still answering Ctrl-C.

use std::cell::Cell;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use gridbreak::{Error, Outcome, Query, Solver};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

/// Taking the GIL can mean waiting for another thread, so it is not done often.
const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);

type Answer<T> = Result<Outcome<T>, Error>;

thread_local! {
    static SOLVER: Cell<Option<Box<Solver>>> = const { Cell::new(None) };
}

/// Runs Python's signal handlers from inside a search, and keeps what they raise.
struct SignalWatch {
    last_checked: Instant,
    raised: Option<PyErr>,
}

impl SignalWatch {
    fn is_interrupted(&mut self) -> bool {
        if self.raised.is_none() && self.last_checked.elapsed() >= SIGNAL_INTERVAL {
            if let Some(Err(raised)) = Python::try_attach(check_signals) {
                self.raised = Some(raised);
            }
            self.last_checked = Instant::now();
        }
        self.raised.is_some()
    }
}

/// `Python::check_signals` is tied to one lifetime, so it cannot be passed to `Python::attach` by name.
fn check_signals(py: Python<'_>) -> PyResult<()> {
    py.check_signals()
}

fn lock(watch: &Mutex<SignalWatch>) -> MutexGuard<'_, SignalWatch> {
    watch.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Asks one question of this thread's solver.
pub fn ask<T: Send>(
    py: Python<'_>,
    query: Query,
    question: impl FnOnce(&mut Solver, &Query) -> T + Send,
) -> PyResult<T> {
    let watch = Arc::new(Mutex::new(SignalWatch { last_checked: Instant::now(), raised: None }));
    let watch_in_search = Arc::clone(&watch);
    let query = query.cancel_when(move || lock(&watch_in_search).is_interrupted());
    let answer = py.detach(|| {
        // Taken out, not borrowed: a signal handler may start a search of its own.
        let mut solver = SOLVER.take().unwrap_or_default();
        let answer = question(&mut solver, &query);
        SOLVER.set(Some(solver));
        answer
    });
    match lock(&watch).raised.take() {
        Some(raised) => Err(raised),
        None => Ok(answer),
    }
}

/// Asks a question about each query, on all cores. Signal handlers run only on the main thread, so the caller's thread
/// does no searching and watches for them.
///
/// Python raises for the first query that is faulty or reaches a limit, so the queries after that one are cancelled.
/// They are still checked, and a fault in any of them is still found.
pub fn ask_many<T: Send>(
    py: Python<'_>,
    queries: Vec<Query>,
    question: impl Fn(&mut Solver, &Query) -> Answer<T> + Send + Sync,
) -> PyResult<Vec<Answer<T>>> {
    // How many of the queries, from the first on, somebody still waits for.
    let wanted = Arc::new(AtomicUsize::new(queries.len()));
    let cancellable = |(number, query): (usize, Query)| {
        let wanted = Arc::clone(&wanted);
        query.cancel_when(move || number >= wanted.load(Ordering::Relaxed))
    };
    let queries: Vec<_> = queries.into_iter().enumerate().map(cancellable).collect();

    // A pool of our own, because the global one does not survive `os.fork`.
    let pool = rayon::ThreadPoolBuilder::new().build().map_err(|error| PyRuntimeError::new_err(error.to_string()))?;
    py.detach(|| {
        let (sender, receiver) = mpsc::channel();
        pool.in_place_scope(|scope| {
            let wanted = &*wanted;
            scope.spawn(move |_| {
                // After an interrupt, nobody waits for the answers.
                let _ = sender.send(answer_in_turn(&queries, wanted, question));
            });
            wait_for(&receiver, wanted)
        })
    })
}

/// Each thread of the pool takes the next query as it comes free. A failure lowers `wanted`.
fn answer_in_turn<T: Send>(
    queries: &[Query],
    wanted: &AtomicUsize,
    question: impl Fn(&mut Solver, &Query) -> Answer<T> + Sync,
) -> Vec<Answer<T>> {
    let next = AtomicUsize::new(0);
    let by_thread = rayon::broadcast(|_| {
        let mut solver = Solver::new();
        let mut numbered_answers = Vec::new();
        loop {
            let number = next.fetch_add(1, Ordering::Relaxed);
            let Some(query) = queries.get(number) else { return numbered_answers };
            let answer = question(&mut solver, query);
            if matches!(answer, Err(_) | Ok(Outcome::LimitReached(_))) {
                wanted.fetch_min(number + 1, Ordering::Relaxed);
            }
            numbered_answers.push((number, answer));
        }
    });
    let mut numbered_answers: Vec<_> = by_thread.into_iter().flatten().collect();
    numbered_answers.sort_unstable_by_key(|&(number, _)| number);
    numbered_answers.into_iter().map(|(_, answer)| answer).collect()
}

/// Waits for the answers. If a signal handler raises first, this cancels every query and returns what it raised.
fn wait_for<T>(answers: &Receiver<T>, wanted: &AtomicUsize) -> PyResult<T> {
    loop {
        match answers.recv_timeout(SIGNAL_INTERVAL) {
            Ok(answers) => return Ok(answers),
            Err(RecvTimeoutError::Disconnected) => return Err(PyRuntimeError::new_err("a worker failed")),
            Err(RecvTimeoutError::Timeout) => {}
        }
        if let Err(raised) = Python::attach(check_signals) {
            wanted.store(0, Ordering::Relaxed);
            return Err(raised);
        }
    }
}
