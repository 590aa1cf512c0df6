//! Real files with known answers, from the folder that `STARBURRO_CASES` names.

mod crossing;
mod longest;
mod maps_load;
mod routes;
