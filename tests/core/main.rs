//! Tests that need no Bevy.

mod campaign;
mod cases;
mod command_line;
mod crossing;
mod daily;
mod drawing;
mod expedition;
mod generate;
mod layers;
mod longest;
mod map;
mod mechanics;
mod mission;
mod modding;
mod pictures;
mod platform;
mod program;
mod random_mechanics;
mod reference;
mod review;
mod rules;
mod sabotage;
mod shipped;
mod shortest;
mod support;
mod words;
