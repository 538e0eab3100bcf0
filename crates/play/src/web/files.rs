//! The page and its files, which are embedded in the program.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::Router;
use axum::body::Bytes;
use axum::extract::{OriginalUri, Path};
use axum::http::header::{self, HeaderName};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use qrcode::QrCode;
use qrcode::render::svg;
use tokio::task::spawn_blocking;

const PAGE: &str = "index.html";
const MAX_LINK: usize = 300;

/// The page runs only its own scripts, reaches only this server, and cannot be framed.
const POLICY: &str =
    "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
const HEADERS: [(HeaderName, &str); 4] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-cache"),
];

/// The content of each file, by its name.
pub(super) type Files = BTreeMap<String, Bytes>;

pub(super) fn default_files() -> Files {
    let files = [
        (PAGE, include_str!("page/index.html")),
        ("client.js", include_str!("page/client.js")),
        ("page.js", include_str!("page/page.js")),
        ("scene.js", include_str!("page/scene.js")),
        ("page.css", include_str!("page/page.css")),
        ("icon.svg", include_str!("page/icon.svg")),
    ];
    files.map(|(name, content)| (name.into(), content.into())).into()
}

/// A router must read `name` as a plain path, and the server must not need that path itself.
pub(super) fn check_name(name: &str) -> Result<(), String> {
    let is_plain = name.chars().all(|it| it.is_ascii_alphanumeric() || "-_./".contains(it));
    if is_plain && name.contains('.') && !name.starts_with("room/") && !name.starts_with("qr/") {
        return Ok(());
    }
    Err(format!(
        "cannot serve {name:?}: a file's name has an extension, uses only ASCII letters, digits \
         and -_./ and is not in room/ or qr/"
    ))
}

pub(super) fn routes(mut files: Files, title: &str) -> Router {
    let html = files.remove(PAGE).unwrap_or_default();
    let html: Arc<str> = String::from_utf8_lossy(&html).replace("{{title}}", &escape(title)).into();
    let page = get(move |OriginalUri(whole): OriginalUri, own: Uri| async move {
        // Inside another router, the page's links begin with the path where this one is mounted.
        let base = whole.path().strip_suffix(own.path()).unwrap_or(whole.path());
        file(PAGE, html.replace("{{base}}", &escape(base)))
    });
    let mut router = Router::new().route("/qr/{link}", get(qr_code));
    for path in ["/", "/room", "/room/", "/room/{*code}"] {
        router = router.route(path, page.clone());
    }
    for (name, content) in files {
        router =
            router.route(&format!("/{name}"), get(move || async move { file(&name, content) }));
    }
    router
}

pub(super) async fn not_found() -> Response {
    (StatusCode::NOT_FOUND, file(PAGE, include_str!("page/missing.html"))).into_response()
}

async fn qr_code(Path(link): Path<Vec<String>>) -> Response {
    let draw = move || {
        // The path where the router is mounted may have parameters of its own.
        let code = QrCode::new(link.last().filter(|link| link.len() <= MAX_LINK)?).ok()?;
        Some(code.render::<svg::Color<'_>>().build())
    };
    match spawn_blocking(draw).await {
        Ok(Some(picture)) => file("qr.svg", picture),
        _ => (StatusCode::URI_TOO_LONG, "That link is too long for a QR code.").into_response(),
    }
}

fn file(name: &str, content: impl IntoResponse) -> Response {
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js" | "mjs") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("json") => "application/json",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("jpg" | "jpeg") => "image/jpeg",
        Some("webp") => "image/webp",
        _ => "application/octet-stream",
    };
    (HEADERS, [(header::CONTENT_TYPE, kind)], content).into_response()
}

fn escape(text: &str) -> String {
    let escape = |letter: char| match letter {
        '&' | '<' | '>' | '"' | '\'' | '{' => format!("&#{};", u32::from(letter)),
        _ => letter.into(),
    };
    text.chars().map(escape).collect()
}
