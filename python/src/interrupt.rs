//! Runs searches without the GIL, while still answering Ctrl-C.

use std::cell::Cell;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::time::{Duration, Instant};

use gridbreak::{Query, Solver};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

/// Taking the GIL can mean waiting for another thread, so it is not done often.
const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);

thread_local! {
    static SOLVER: Cell<Option<Box<Solver>>> = const { Cell::new(None) };
}

/// Asks one question of this thread's solver.
pub fn ask<T: Send>(
    py: Python<'_>,
    query: Query,
    question: impl FnOnce(&mut Solver, &Query) -> T + Send,
) -> PyResult<T> {
    let shared = Arc::new(Mutex::new((Instant::now(), None)));
    let watched = Arc::clone(&shared);
    let query = query.cancel_when(move || {
        let (checked, raised) = &mut *watched.lock().unwrap_or_else(PoisonError::into_inner);
        if raised.is_none() && checked.elapsed() >= SIGNAL_INTERVAL {
            (*raised, *checked) = (Python::try_attach(|py| py.check_signals().err()).flatten(), Instant::now());
        }
        raised.is_some()
    });
    let answer = py.detach(|| {
        // Taken out, not borrowed: a signal handler may start a search of its own.
        let mut solver = SOLVER.take().unwrap_or_default();
        let answer = question(&mut solver, &query);
        SOLVER.set(Some(solver));
        answer
    });
    let raised = shared.lock().unwrap_or_else(PoisonError::into_inner).1.take();
    raised.map_or(Ok(answer), Err)
}

/// Asks many questions on all cores.
pub fn ask_many<T: Send>(
    py: Python<'_>,
    queries: Vec<Query>,
    questions: impl FnOnce(&[Query]) -> T + Send,
) -> PyResult<T> {
    let stop = Arc::new(AtomicBool::new(false));
    let cancellable = |query: Query| {
        let stop = Arc::clone(&stop);
        query.cancel_when(move || stop.load(Ordering::Relaxed))
    };
    let queries: Vec<_> = queries.into_iter().map(cancellable).collect();
    // A pool of our own, because the global one does not survive `os.fork`.
    let pool = rayon::ThreadPoolBuilder::new().build().map_err(|error| PyRuntimeError::new_err(error.to_string()))?;
    py.detach(|| {
        let (sender, receiver) = mpsc::channel();
        pool.in_place_scope(|scope| {
            scope.spawn(move |_| drop(sender.send(questions(&queries))));
            loop {
                match receiver.recv_timeout(SIGNAL_INTERVAL) {
                    Ok(answers) => return Ok(answers),
                    Err(mpsc::RecvTimeoutError::Disconnected) => {
                        return Err(PyRuntimeError::new_err("a worker failed"));
                    }
                    Err(mpsc::RecvTimeoutError::Timeout) => {
                        Python::attach(|py| py.check_signals().inspect_err(|_| stop.store(true, Ordering::Relaxed)))?;
                    }
                }
            }
        })
    })
}
