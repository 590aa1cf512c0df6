//! A picture's parts as its author wrote them, and the strokes that they come to.

use kurbo::{Affine, BezPath, Ellipse, PathEl, Point, Shape};
use schemars::JsonSchema;
use serde::Deserialize;

use super::motion::Motion;
use crate::theme::Hex;

/// Larger figures would take too many pieces to follow.
const LARGEST_NUMBER: f64 = 1e6;
/// How far the straight pieces may stray from a curve, as a share of its size.
const TOLERANCE: f64 = 0.0004;

/// A shape, or a group of them that moves as one.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Part {
    /// An SVG path.
    pub path: Option<String>,
    /// In place of a path: the centre's x and y, then half the width and half the height.
    pub oval: Option<[f64; 4]>,
    /// The colour inside it.
    pub fill: Option<Hex>,
    /// The colour of its line. Without one, the theme chooses.
    pub ink: Option<Hex>,
    /// The width of its line, where that is not the picture's pen's. With 0 it has no line.
    pub width: Option<f64>,
    /// How it moves, with all its parts.
    #[serde(rename = "move")]
    pub motion: Option<Motion>,
    /// What is drawn over it, from the back to the front.
    pub parts: Vec<Part>,
}

/// One unbroken line, in straight pieces.
#[derive(Clone, Debug, PartialEq)]
pub struct Outline {
    /// Its corners, of which no two in a row are the same.
    pub points: Vec<Point>,
    /// Whether the last leads back to the first.
    pub closed: bool,
}

/// One shape of a picture.
#[derive(Clone, Debug)]
pub struct Stroke {
    /// Its lines. One within another makes a hole.
    pub outlines: Vec<Outline>,
    /// The colour inside it.
    pub fill: Option<Hex>,
    /// The colour of its line, where the theme does not choose.
    pub ink: Option<Hex>,
    /// The width of its line.
    pub width: f64,
    /// Those of the parts that hold it, the outermost first.
    motions: Vec<Motion>,
}

impl Stroke {
    /// Where it has moved to after this many seconds of life, and how opaque it is.
    pub fn pose(&self, seconds: f64) -> (Affine, f64) {
        let poses = self.motions.iter().map(|motion| motion.at(seconds));
        poses.fold((Affine::IDENTITY, 1.0), |outer, own| (outer.0 * own.0, outer.1 * own.1))
    }
}

impl Part {
    /// The strokes of some parts, from the back to the front. A mistake is given with its place,
    /// such as `parts[2].parts[0].path`.
    pub fn strokes(parts: &[Self], pen: f64) -> Result<Vec<Stroke>, String> {
        let mut strokes = Vec::new();
        for (place, part) in parts.iter().enumerate() {
            strokes.extend(part.own_strokes(pen).map_err(|why| format!("parts[{place}].{why}"))?);
        }
        Ok(strokes)
    }

    fn own_strokes(&self, pen: f64) -> Result<Vec<Stroke>, String> {
        let width = self.width.unwrap_or(pen);
        if !(0.0..=LARGEST_NUMBER).contains(&width) {
            return Err(format!("width: {width} is not from 0 to {LARGEST_NUMBER}"));
        }
        if self.motion.is_some_and(|motion| motion.seconds <= 0.0) {
            return Err("move: seconds must be more than 0".into());
        }
        let mut strokes = Self::strokes(&self.parts, pen)?;
        if let Some(outlines) = self.outlines()? {
            let (fill, ink) = (self.fill, self.ink);
            strokes.insert(0, Stroke { outlines, fill, ink, width, motions: Vec::new() });
        }
        if let Some(motion) = self.motion {
            strokes.iter_mut().for_each(|stroke| stroke.motions.insert(0, motion));
        }
        Ok(strokes)
    }

    fn outlines(&self) -> Result<Option<Vec<Outline>>, String> {
        let (key, outlines) = match (&self.path, self.oval) {
            (Some(path), None) => ("path", read_path(path)),
            (None, Some(oval)) => ("oval", read_oval(oval)),
            (None, None) if !self.parts.is_empty() => return Ok(None),
            (None, None) => ("path", Err("a part needs a path, an oval or parts".into())),
            (Some(_), Some(_)) => ("oval", Err("a part with a path cannot have one".into())),
        };
        outlines.map(Some).map_err(|why| format!("{key}: {why}"))
    }
}

fn read_path(text: &str) -> Result<Vec<Outline>, String> {
    let words = text.split(|c: char| !c.is_ascii_digit() && !".eE".contains(c));
    check_sizes(words.filter_map(|word| word.parse().ok()))?;
    flatten(&BezPath::from_svg(text).map_err(|why| format!("this is not an SVG path ({why})"))?)
}

fn read_oval(oval @ [x, y, across, up]: [f64; 4]) -> Result<Vec<Outline>, String> {
    check_sizes(oval)?;
    let mut path = Ellipse::new((x, y), (across, up), 0.0).to_path(0.1);
    path.close_path();
    flatten(&path)
}

fn check_sizes(numbers: impl IntoIterator<Item = f64>) -> Result<(), String> {
    match numbers.into_iter().any(|number| number.abs() > LARGEST_NUMBER) {
        true => Err(format!("a number is larger than {LARGEST_NUMBER}")),
        false => Ok(()),
    }
}

fn flatten(path: &BezPath) -> Result<Vec<Outline>, String> {
    let tolerance = (path.control_box().size().max_side() * TOLERANCE).max(1e-9);
    let mut outlines = Vec::<Outline>::new();
    kurbo::flatten(path, tolerance, |piece| match (piece, outlines.last_mut()) {
        (PathEl::MoveTo(start), _) => outlines.push(Outline { points: vec![start], closed: false }),
        (PathEl::LineTo(point), Some(line)) => line.points.push(point),
        (PathEl::ClosePath, Some(line)) => line.closed = true,
        _ => {}
    });
    for Outline { points, closed } in &mut outlines {
        let start = points[0];
        points.dedup_by(|one, other| one.distance(*other) < tolerance);
        points.pop_if(|end| *closed && end.distance(start) < tolerance);
    }
    outlines.retain(|line| line.points.len() > 1);
    if outlines.is_empty() { Err("it draws nothing".into()) } else { Ok(outlines) }
}
