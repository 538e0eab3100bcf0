//! HTTP: the connections, the embedded page, and the way in to a WebSocket.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::header::{self, HeaderMap, HeaderName};
use axum::http::{Request, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use qrcode::QrCode;
use qrcode::render::svg;
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::spawn_blocking;
use tokio::time::{sleep, timeout};

use crate::limits::{Limits, Quota, Share};
use crate::rooms::Rooms;
use crate::socket::Client;

const HTML: &str = "text/html; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";
const SVG: &str = "image/svg+xml";

/// The path, the type and the content of each file.
const PAGE: [(&str, &str, &str); 10] = [
    ("/", HTML, include_str!("page/index.html")),
    ("/room/{code}", HTML, include_str!("page/index.html")),
    ("/style.css", "text/css; charset=utf-8", include_str!("page/style.css")),
    ("/ghost.svg", SVG, include_str!("page/ghost.svg")),
    ("/main.js", SCRIPT, include_str!("page/main.js")),
    ("/line.js", SCRIPT, include_str!("page/line.js")),
    ("/dom.js", SCRIPT, include_str!("page/dom.js")),
    ("/lobby.js", SCRIPT, include_str!("page/lobby.js")),
    ("/game.js", SCRIPT, include_str!("page/game.js")),
    ("/talk.js", SCRIPT, include_str!("page/talk.js")),
];

/// The page runs only its own scripts, reaches only this server, and cannot be framed.
const POLICY: &str =
    "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
const HEADERS: [(HeaderName, &str); 4] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-cache"),
];

const FULL: &[u8] = b"HTTP/1.1 503 Service Unavailable\r\ncontent-type: text/plain\r\n\
    connection: close\r\n\r\nThis server has as many connections as it allows. Try again soon.\n";
const MAX_LINK: usize = 300;

#[derive(Clone)]
struct Site {
    rooms: Arc<Rooms>,
    /// What to share instead of an address that means "this computer".
    link_for_phones: Option<String>,
}

/// Never returns. `axum::serve` would neither count connections nor time out a silent one.
pub async fn serve(listener: TcpListener, rooms: Arc<Rooms>, link_for_phones: Option<String>) {
    let limits = rooms.limits;
    let quota = Quota::new(limits.connections);
    let mut router = Router::new().route("/socket", get(upgrade)).route("/qr/{link}", get(qr_code));
    for (path, kind, content) in PAGE {
        router = router.route(path, get(move || async move { file(kind, content) }));
    }
    let router = router.with_state(Site { rooms, link_for_phones });
    loop {
        match listener.accept().await {
            Ok((stream, from)) => match quota.take(from.ip().to_canonical()) {
                Some(share) => drop(tokio::spawn(talk(stream, share, router.clone(), limits))),
                None => drop(tokio::spawn(turn_away(stream))),
            },
            Err(error) => {
                crate::warn(&format!("cannot accept a connection: {error}"));
                sleep(Duration::from_secs(1)).await;
            }
        }
    }
}

async fn talk(stream: TcpStream, share: Share, router: Router, limits: Limits) {
    let _ = stream.set_nodelay(true);
    let (share, router) = (Arc::new(share), TowerToHyperService::new(router));
    let service = service_fn(move |mut request: Request<_>| {
        request.extensions_mut().insert(Arc::clone(&share));
        router.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(limits.slowness);
    // This ends when the connection becomes a WebSocket, which has time limits of its own.
    let connection = http.serve_connection(TokioIo::new(stream), service).with_upgrades();
    let _ = timeout(limits.slowness * 6, connection).await;
}

async fn turn_away(mut stream: TcpStream) {
    let _ = stream.write_all(FULL).await;
    let _ = stream.shutdown().await;
    // To close with the request unread would reset the connection, and lose the answer.
    let _ =
        timeout(Duration::from_millis(200), tokio::io::copy(&mut stream, &mut tokio::io::sink()))
            .await;
}

fn file(kind: &'static str, content: impl IntoResponse) -> Response {
    (HEADERS, [(header::CONTENT_TYPE, kind)], content).into_response()
}

async fn qr_code(Path(link): Path<String>) -> Response {
    let draw = move || {
        let code = QrCode::new(Some(link).filter(|link| link.len() <= MAX_LINK)?).ok()?;
        Some(code.render::<svg::Color>().build())
    };
    match spawn_blocking(draw).await {
        Ok(Some(picture)) => file(SVG, picture),
        _ => (StatusCode::URI_TOO_LONG, "That link is too long for a QR code.").into_response(),
    }
}

async fn upgrade(
    State(site): State<Site>,
    Extension(share): Extension<Arc<Share>>,
    headers: HeaderMap,
    socket: WebSocketUpgrade,
) -> Response {
    if !is_from_own_page(&headers) {
        return (StatusCode::FORBIDDEN, "Only this server's own page may connect.").into_response();
    }
    let limits = site.rooms.limits;
    // A message somewhat too large is refused in words. One far too large is not even read.
    let far_too_large = 4 * limits.message_bytes;
    let socket = socket.max_message_size(far_too_large).max_frame_size(far_too_large);
    socket.read_buffer_size(1024).write_buffer_size(0).on_upgrade(async move |socket| {
        let link = site.link_for_phones.as_deref();
        Client::new(socket, limits).serve(&site.rooms, share.address, link).await;
        drop(share);
    })
}

/// A browser always names the page that opens a socket. A program names none, and is welcome.
fn is_from_own_page(headers: &HeaderMap) -> bool {
    let text = |name| headers.get(name)?.to_str().ok();
    let page = text(header::ORIGIN).and_then(|origin| Some(origin.split_once("://")?.1));
    !headers.contains_key(header::ORIGIN) || page.is_some() && page == text(header::HOST)
}
