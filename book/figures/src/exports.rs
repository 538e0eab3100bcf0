//! What JavaScript calls. Both buffers belong to Rust, so no code here reads a raw pointer.
#![expect(unsafe_code, reason = "an exported function needs `no_mangle`")]

use std::cell::RefCell;

use crate::Host;

thread_local! {
    static HOST: RefCell<Host> = RefCell::default();
    static REQUEST: RefCell<Vec<u8>> = RefCell::default();
    static RESPONSE: RefCell<String> = RefCell::default();
}

/// Makes room for a request of this many bytes, and says where to write it.
#[unsafe(no_mangle)]
extern "C" fn request_address(length: usize) -> *mut u8 {
    REQUEST.with_borrow_mut(|request| {
        request.resize(length, 0);
        request.as_mut_ptr()
    })
}

/// Answers the request, and returns the length of the response.
#[unsafe(no_mangle)]
extern "C" fn respond() -> usize {
    let response = REQUEST.with_borrow(|request| HOST.with_borrow_mut(|it| it.respond(request)));
    let length = response.len();
    RESPONSE.set(response);
    length
}

#[unsafe(no_mangle)]
extern "C" fn response_address() -> *const u8 {
    RESPONSE.with_borrow(|response| response.as_ptr())
}
