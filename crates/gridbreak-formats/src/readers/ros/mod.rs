//! The maps of ROS `map_server`, read as Nav2 reads them.

mod metadata;
mod occupancy;
mod read;

pub(crate) use self::read::read;
