//! The text of an error, with the options that it mentions kept as data.
//!
//! Each front end writes an option in its own way: as a flag, a keyword or the label of a control.

use super::field::Field;

/// Builds a [`Message`] as `format!` builds a string. Each `{}` takes text, a [`Field`] or another message.
#[doc(hidden)]
#[macro_export]
macro_rules! __message {
    ($template:literal, $($argument:expr),+ $(,)?) => {{
        // The compiler checks that there is one `{}` for each argument, and no named placeholder.
        let _ = format_args!(concat!($template), $(stringify!($argument)),+);
        $crate::internal::Message::interleave($template, vec![$($argument.into()),+])
    }};
}
pub use __message as message;

/// A sequence of text and mentions of options.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message(Vec<Part>);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Part {
    Text(String),
    /// An option, perhaps with a value.
    Mention(Field, Option<String>),
}

impl Message {
    /// The template with each `{}` replaced by the next argument. Use it through `message!`.
    pub fn interleave(template: &'static str, arguments: Vec<Self>) -> Self {
        let mut arguments = arguments.into_iter();
        let mut parts = Vec::new();
        for text in template.split("{}") {
            parts.push(Part::Text(text.into()));
            parts.extend(arguments.next().into_iter().flat_map(|argument| argument.0));
        }
        Self(parts)
    }

    /// The first option that it mentions.
    pub(crate) fn first_field(&self) -> Option<Field> {
        self.0.iter().find_map(|part| match part {
            Part::Mention(field, _) => Some(*field),
            Part::Text(_) => None,
        })
    }

    /// The whole text, with each option and its value written by `spelling`.
    pub(crate) fn render(&self, spelling: impl Fn(Field, Option<&str>) -> String) -> String {
        let rendered = self.0.iter().map(|part| match part {
            Part::Text(text) => text.clone(),
            Part::Mention(field, value) => spelling(*field, value.as_deref()),
        });
        rendered.collect()
    }
}

impl Field {
    /// A mention of this option with a value, which the program writes as `--piece king`.
    pub fn set_to(self, value: impl ToString) -> Message {
        Message(vec![Part::Mention(self, Some(value.to_string()))])
    }
}

impl From<Field> for Message {
    fn from(field: Field) -> Self {
        Self(vec![Part::Mention(field, None)])
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self(vec![Part::Text(text)])
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}
