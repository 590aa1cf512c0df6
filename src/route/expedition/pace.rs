//! Spaces out looks at the clock by the work done between them.

/// Counts work, in units of about one look at a link.
#[derive(Default)]
pub struct Pace(usize);

impl Pace {
    /// Adds work, and says whether it is time to ask about stopping.
    #[inline]
    pub fn is_due(&mut self, work: usize) -> bool {
        self.0 += work;
        let due = self.0 >= 4096;
        if due {
            self.0 = 0;
        }
        due
    }
}

/// The search is over: it was told to stop, or nothing better is left to find.
pub struct Stopped;
