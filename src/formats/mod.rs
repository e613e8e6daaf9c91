mod fields; pub(crate) mod json;
