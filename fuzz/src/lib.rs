//! The checks that several fuzz targets share.

mod blueprints;
mod formats;
mod saves;

pub use blueprints::check_blueprints;
pub use formats::assert_saves;
pub use saves::check_saves;
