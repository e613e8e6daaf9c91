//! The one request that the command ever makes.

use std::io;
use std::time::Duration;

use pencilmark::Reader;
use ureq::{Agent, Error};

const SECONDS: u64 = 10;
const MEGABYTES: u64 = 2;

pub(super) fn puzzle(id: &str) -> io::Result<String> {
    let api = std::env::var("PENCILMARK_PUZZLE_API").unwrap_or_else(|_| Reader::PUZZLE_API.to_owned());
    let agent: Agent = Agent::config_builder()
        .timeout_global(Some(Duration::from_secs(SECONDS)))
        .https_only(!api.starts_with("http://"))
        .user_agent(concat!("pencilmark/", env!("CARGO_PKG_VERSION")))
        .build()
        .into();
    let reply = agent.get(format!("{}/{id}", api.trim_end_matches('/'))).call();
    let text = reply.and_then(|mut reply| reply.body_mut().with_config().limit(MEGABYTES << 20).read_to_string());
    text.map_err(|error| {
        io::Error::other(match error {
            Error::StatusCode(404 | 410) => "the server has no puzzle of that name".to_owned(),
            Error::StatusCode(status) => format!("the server refused, with status {status}"),
            Error::Timeout(_) => format!("the server did not answer within {SECONDS} seconds"),
            Error::BodyExceedsLimit(_) => format!("the reply is larger than the limit of {MEGABYTES} MB"),
            Error::Io(error) if error.kind() == io::ErrorKind::InvalidData => {
                format!("the reply was not sound ({error})")
            }
            other => format!("the server could not be reached ({other})"),
        })
    })
}
