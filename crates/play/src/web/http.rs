//! HTTP: accepting connections, and upgrading one to a WebSocket.

use std::convert::Infallible;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::{ConnectInfo, State, WebSocketUpgrade};
use axum::http::request::Parts;
use axum::http::{Request, StatusCode};
use axum::response::Response;
use axum::routing::get;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncWriteExt, copy, sink};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};

use super::limits::{Permit, Quota};
use super::rooms::Rooms;
use super::server::Options;
use super::socket::Client;
use super::{Hosted, Limits, files, origin};

const FULL: &str = "this server has as many connections as it allows; try again soon";

struct Site<H: Hosted> {
    rooms: Arc<Rooms<H>>,
    options: Options,
    /// Counts the sockets when another program accepts the connections.
    sockets: Quota,
}

pub(super) fn router<H: Hosted>(rooms: Arc<Rooms<H>>, options: Options) -> Router {
    let page = files::routes(options.files.clone(), &options.title);
    let sockets = Quota::new(options.limits.connections, options.limits.connections_per_address);
    // A page cannot read why its socket was refused, so it asks again with a POST.
    let explain = |State(site): State<Arc<Site<H>>>, request: Parts| async move {
        site.admit(&request).map(drop)
    };
    let socket = Router::new().route("/socket", get(upgrade).post(explain));
    socket.with_state(Arc::new(Site { rooms, options, sockets })).merge(page)
}

impl<H: Hosted> Site<H> {
    fn admit(&self, request: &Parts) -> Result<Arc<Permit>, (StatusCode, String)> {
        origin::check(&request.headers, &self.options.origins)
            .map_err(|why| (StatusCode::FORBIDDEN, why))?;
        let permit = request.extensions.get().cloned().or_else(|| {
            let from = request.extensions.get::<ConnectInfo<SocketAddr>>();
            self.sockets
                .take(from.map_or(Ipv4Addr::LOCALHOST.into(), |from| from.ip()))
                .map(Arc::new)
        });
        permit.ok_or((StatusCode::SERVICE_UNAVAILABLE, FULL.into()))
    }
}

async fn upgrade<H: Hosted>(
    State(site): State<Arc<Site<H>>>,
    request: Parts,
    socket: WebSocketUpgrade,
) -> Result<Response, (StatusCode, String)> {
    let permit = site.admit(&request)?;
    // A message that is a little too large gets a refusal. A much larger one is not even read.
    let far_too_large = site.options.limits.message_bytes.saturating_mul(4);
    let socket = socket.max_message_size(far_too_large).max_frame_size(far_too_large);
    Ok(socket.read_buffer_size(1024).write_buffer_size(0).on_upgrade(move |socket| async move {
        let link = site.options.link_for_phones.as_deref();
        Client::new(socket, Arc::clone(&site.rooms)).serve(permit.address, link).await;
        drop(permit);
    }))
}

/// `axum::serve` would neither count connections nor time out a silent one.
pub(super) async fn accept(listener: TcpListener, router: Router, options: Options) -> Infallible {
    let (limits, router) = (options.limits, router.fallback(files::not_found));
    let quota = Quota::new(limits.connections, limits.connections_per_address);
    loop {
        match listener.accept().await {
            Ok((stream, from)) => match quota.take(from.ip()) {
                Some(permit) => drop(tokio::spawn(serve(stream, permit, router.clone(), limits))),
                None => drop(tokio::spawn(turn_away(stream))),
            },
            Err(error) => {
                (options.warn)(&format!("cannot accept a connection: {error}"));
                sleep(Duration::from_secs(1)).await;
            }
        }
    }
}

async fn serve(stream: TcpStream, permit: Permit, router: Router, limits: Limits) {
    let _ = stream.set_nodelay(true);
    let (permit, router) = (Arc::new(permit), TowerToHyperService::new(router));
    let service = service_fn(move |mut request: Request<_>| {
        request.extensions_mut().insert(Arc::clone(&permit));
        router.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(limits.timeout);
    // This ends when the connection becomes a WebSocket, which has time limits of its own.
    let connection = http.serve_connection(TokioIo::new(stream), service).with_upgrades();
    let _ = timeout(limits.timeout * 6, connection).await;
}

async fn turn_away(mut stream: TcpStream) {
    let head = "HTTP/1.1 503 Service Unavailable\r\ncontent-type: text/plain\r\nconnection: close";
    let _ = stream.write_all(format!("{head}\r\n\r\n{FULL}").as_bytes()).await;
    let _ = stream.shutdown().await;
    // Closing with the request unread would reset the connection, and lose the answer.
    let _ = timeout(Duration::from_millis(200), copy(&mut stream, &mut sink())).await;
}
