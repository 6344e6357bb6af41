//! `fuseflood._native`: the games behind the Python package's environments.

#![forbid(unsafe_code)]

mod batch;
mod bomber;
mod drops;
mod episode;
mod planes;

use fuseflood::bomber::outside::State;
use numpy::{PyArray1, PyArray3, PyArrayMethods};
use pyo3::{exceptions::PyValueError, prelude::*};

use self::planes::{ACTIONS, View, arena_size, mask, plane_names};

type Observation<'py> = (Bound<'py, PyArray3<f32>>, Bound<'py, PyArray1<i8>>);

/// The planes and the mask for a line that an `exec:` program has read.
#[pyfunction]
#[pyo3(signature = (line, view=None))]
fn observe<'py>(py: Python<'py>, line: &str, view: Option<i64>) -> PyResult<Observation<'py>> {
    let view = View::new(view).map_err(PyValueError::new_err)?;
    let state: State = serde_json::from_str(line)
        .map_err(|cause| PyValueError::new_err(format!("the line is not a state of Bomber: {cause}")))?;
    let planes = PyArray3::zeros(py, view.shape(arena_size(&state)), false);
    view.draw(&state, planes.readwrite().as_slice_mut()?);
    Ok((planes, PyArray1::from_slice(py, &mask(&state))))
}

#[pymodule]
fn _native(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_class::<batch::Batch>()?;
    module.add_class::<batch::Snapshot>()?;
    module.add_function(wrap_pyfunction!(observe, module)?)?;
    module.add("PLANES", plane_names())?;
    module.add("ACTIONS", ACTIONS.iter().map(<&str>::from).collect::<Vec<_>>())
}
