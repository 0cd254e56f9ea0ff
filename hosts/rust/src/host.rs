//! The host's end of the engine's calls. It answers with what handlers recorded, and lets no panic out.

use std::any::Any;
use std::ffi::c_void;
use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::encoder::Encoder;
use crate::ffi::{Answer, Callback};
use crate::wire::{Header, Payload, Record, Wire};
use crate::{App, Canvas, Event, Reply, Result, records};

/// The engine reads an answer after the call has returned, so its bytes stay here.
pub(crate) struct Host {
    pub app: App,
    canvas: Canvas,
    sent: Encoder,
    failure: String,
}

type SetUp<'a> = Box<dyn FnOnce(&App) + 'a>;

struct Context<'a> {
    host: &'a mut Host,
    set_up: Option<SetUp<'a>>,
}

impl Host {
    pub fn new(app: App) -> Self {
        Self { app, canvas: Canvas::new(), sent: Encoder::default(), failure: String::new() }
    }

    /// Gives `call` the application's handle, and a callback that is good until it returns.
    pub fn serve<T>(&mut self, set_up: impl FnOnce(&App), call: impl FnOnce(u64, (Callback, *mut c_void)) -> T) -> T {
        let app = self.app.0.handle.get();
        let mut context = Context { host: self, set_up: Some(Box::new(set_up)) };
        call(app, (answer_call, (&raw mut context).cast()))
    }

    fn answer(&mut self, call: &[u8], set_up: &mut Option<SetUp>) -> Result<Answer> {
        let mut record = call;
        while Header::read(record).tag == Payload::TAG {
            record = &record[Payload::SIZE + Payload::read(record).size as usize..];
        }
        let tag = Header::read(record).tag;
        self.sent.clear();
        self.canvas.reset();
        if let Some(set_up) = set_up.take_if(|_| tag == records::Initialize::TAG) {
            set_up(&self.app);
        }
        let is_consumed = match Event::read(tag, &record[Header::SIZE..], call) {
            Some(Event::Frame(frame)) => {
                self.app.paint(&mut self.canvas, &frame);
                return Ok(answer_of(self.canvas.batch(), Reply::Ignored));
            }
            Some(event) => self.app.dispatch(&event)?,
            None => false,
        };
        std::mem::swap(&mut self.sent, &mut self.app.0.commands.borrow_mut());
        Ok(answer_of(self.sent.bytes(), if is_consumed { Reply::Consumed } else { Reply::Ignored }))
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.app.drop_handlers();
    }
}

fn answer_of(batch: &[u8], reply: Reply) -> Answer {
    Answer { batch: if batch.is_empty() { std::ptr::null() } else { batch.as_ptr() }, batch_size: batch.len(), reply }
}

fn describe(panic: &(dyn Any + Send)) -> String {
    let text = panic.downcast_ref::<&str>().copied().or(panic.downcast_ref::<String>().map(String::as_str));
    format!("a handler panicked: {}", text.unwrap_or("with a value that is not text"))
}

unsafe extern "C" fn answer_call(context: *mut c_void, call: *const u8, size: usize, answer: *mut Answer) {
    // SAFETY: the context is that of `serve`, and the engine makes one call at a time with memory of its own.
    let (Context { host, set_up }, call, answer) =
        unsafe { (&mut *context.cast::<Context>(), std::slice::from_raw_parts(call, size), &mut *answer) };
    host.failure = match catch_unwind(AssertUnwindSafe(|| host.answer(call, set_up))) {
        Ok(Ok(given)) => return *answer = given,
        Ok(Err(error)) => error.to_string(),
        Err(panic) => describe(&*panic),
    };
    *answer = answer_of(host.failure.as_bytes(), Reply::Failed);
}
