//! Which pages may open a socket.

use std::net::IpAddr;

use axum::http::header::{HOST, ORIGIN};
use axum::http::{HeaderMap, Uri};

/// The endings of names that exist only on a private network. No stranger can register one.
const LOCAL_ENDINGS: [&str; 7] =
    [".localhost", ".local", ".localdomain", ".lan", ".home", ".home.arpa", ".internal"];

/// A browser always names the page that opens a socket. A program names none, and is accepted.
///
/// It is not enough that the page's name equals `Host`. A stranger can point their own name at this
/// server (DNS rebinding), but cannot then serve HTTPS from it.
pub(super) fn check(headers: &HeaderMap, allowed: &[String]) -> Result<(), String> {
    let Some(origin) = headers.get(ORIGIN) else { return Ok(()) };
    let origin = String::from_utf8_lossy(origin.as_bytes()).to_ascii_lowercase();
    let is_own_page = origin.parse::<Uri>().is_ok_and(|page| {
        let host = headers.get(HOST).and_then(|host| host.to_str().ok());
        let is_same_site = page.authority().zip(host).is_some_and(|(page, host)| page == host);
        let is_local = page.host().is_some_and(is_local);
        is_same_site && page.scheme_str().is_some_and(|scheme| scheme == "https" || is_local)
    });
    if is_own_page || allowed.contains(&origin) {
        return Ok(());
    }
    Err(format!(
        "this server does not accept pages from {origin}; whoever runs it can allow them with \
         --allow-origin {origin}, or with Server::with_allowed_origin"
    ))
}

/// An origin as a browser writes it, from a link as a person writes it. A bare name means HTTP.
pub(super) fn normalize(typed: &str) -> Option<String> {
    let link: Uri = typed.trim().trim_end_matches('/').to_ascii_lowercase().parse().ok()?;
    let (scheme, host) = (link.scheme_str().unwrap_or("http"), link.host()?);
    match (scheme, link.port_u16()) {
        _ if host.contains('*') => None,
        ("http", None | Some(80)) | ("https", None | Some(443)) => {
            Some(format!("{scheme}://{host}"))
        }
        ("http" | "https", Some(port)) => Some(format!("{scheme}://{host}:{port}")),
        _ => None,
    }
}

fn is_local(host: &str) -> bool {
    let is_address = host.trim_matches(['[', ']']).parse::<IpAddr>().is_ok();
    is_address || !host.contains('.') || LOCAL_ENDINGS.iter().any(|ending| host.ends_with(ending))
}
