//! Long work that no frame waits for. It is data, because in a browser it is sent to a worker.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::Background;

pub trait Task: Serialize + DeserializeOwned + Send + 'static {
    type Output: Serialize + DeserializeOwned + Send + 'static;

    /// A short step, which is repeated until it makes a final report. Steps of different tasks take turns.
    fn steps(self) -> impl FnMut() -> Option<Report<Self::Output>> + Send + 'static;
}

#[derive(Serialize, Deserialize)]
pub struct Report<T> {
    pub value: T,
    pub is_final: bool,
}

impl<T> Report<T> {
    pub fn last(value: T) -> Self {
        Self { value, is_final: true }
    }
}

impl<T: DeserializeOwned + Send + 'static> Background<T> {
    /// The final value, once.
    pub fn result(&self) -> Option<T> {
        self.news().filter(|report| report.is_final).map(|report| report.value)
    }
}
