//! Every key of the game. Help, tooltips and the settings are made from this table.

use crate::game::state::Screen;
use crate::text::Phrase;

/// A line of the help. Its words are the message `does-NAME`, and `does-NAME-by` names any gesture
/// or fixed key that belongs to it.
pub(crate) struct KeyRow {
    pub name: &'static str,
    pub screens: &'static [Screen],
    pub actions: &'static [Action],
}

macro_rules! table {
    ($($name:literal $($screen:ident)+ { $($action:ident $keys:literal),* })*) => {
        /// What a key asks for.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Action { $($($action,)*)* }

        impl Action {
            pub const ALL: &[Self] = &[$($(Self::$action,)*)*];

            /// As the settings store it. Fluent messages get its key as the term `-key-NAME`.
            pub fn name(self) -> &'static str {
                [$($(stringify!($action),)*)*][self as usize]
            }

            pub(super) fn usual_keys(self) -> &'static str {
                [$($($keys,)*)*][self as usize]
            }
        }

        pub(crate) const KEY_ROWS: &[KeyRow] = &[$(KeyRow {
            name: $name,
            screens: &[$(Screen::$screen),+],
            actions: &[$(Action::$action),*],
        }),*];
    };
}

// Of an action's several keys, the first is the one that the player is told.
table! {
    "go-to" Play {}
    "chip" Play { Eat "E", Research "R", Jump "J" }
    "offer" Play { Offer1 "O", Offer2 "Shift+O", Offer3 "Alt+O" }
    "erase" Play { Erase "Backspace" }
    "waypoint" Play {}
    "star-menu" Play { StarMenu "M" }
    "block" Play {}
    "tools" Editor { SelectTool "V", StarTool "S", LinkTool "K" }
    "add-star" Editor { AddStar "A" }
    "add-link" Editor {}
    "several" Editor { SelectAll "Command+A" }
    "clipboard" Editor { Cut "Command+X", Copy "Command+C", Paste "Command+V" }
    "view" Play Editor Crossing { ZoomIn "Plus Equals", ZoomOut "Minus", Fit "F" }
    "cursor" Play Editor { Left "Left", Right "Right", Up "Up", Down "Down" }
    "choose" Play Editor { NextLink "L", Choose "Enter" }
    "nudge" Editor {
        NudgeLeft "Command+Left", NudgeRight "Command+Right",
        NudgeUp "Command+Up", NudgeDown "Command+Down"
    }
    "delete" Editor { Delete "Delete Backspace" }
    "tabs" Editor { MapTab "1", DonkeyTab "2", RulesTab "3", MissionTab "4", SelectionTab "5", MechanicsTab "6" }
    "planners" Play {
        Planners "P",
        Planner1 "1", Planner2 "2", Planner3 "3", Planner4 "4", Planner5 "5", Planner6 "6"
    }
    "go" Play Crossing { Go "G", Pause "Space" }
    "step" Play { Step "N", Speed "S" }
    "hint" Play { Hint "H" }
    "accept" Play { Accept "Y" }
    "cancel" Play Editor Crossing Campaign Voyage { Cancel "Escape" }
    "undo" Play Editor { Undo "Command+Z" }
    "redo" Editor { Redo "Command+Y Command+Shift+Z" }
    "restart" Play { Restart "Command+R" }
    "details" Play { Details "I", Distances "D", Comets "C" }
    "watch" Play Crossing { Watch "W" }
    "angle" Crossing { Angle "V" }
    "copy-next" Crossing { CopyNext "C" }
    "search" Play Editor { Search "Slash", Help "Questionmark F1" }
    "problems" Play Editor { Problems "F8", Reload "F5" }
    "save" Editor { Save "Command+S", SaveAs "Command+Shift+S" }
    "new" Editor { New "Command+N" }
    "open" Play Editor Crossing { Open "Command+O" }
    "edit" Play { Edit "Command+E" }
    "play" Editor { Play "P" }
    "buttons" Play Editor Crossing {}
}

impl Action {
    /// Whether its key, if that is pressed with Command, works in the middle of typing.
    pub fn interrupts_typing(self) -> bool {
        matches!(self, Self::Save | Self::SaveAs | Self::New | Self::Open)
    }
}

impl From<&KeyRow> for Phrase {
    fn from(row: &KeyRow) -> Self {
        Self::new(format!("does-{}", row.name))
    }
}
