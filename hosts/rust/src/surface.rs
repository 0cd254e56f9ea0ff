use std::marker::PhantomData;

use crate::handle::Handle;
use crate::pixels::pixel_source;
use crate::{Backend, Canvas, FrameStats, PixelFormat, PixelRect, Pixels, Result, Texture, library, limits, sys};

/// Pixels to draw on, which are its own or are borrowed for `'pixels`.
///
/// ```compile_fail,E0505
/// # use gesso::*;
/// let mut bytes = vec![0; 400];
/// let mut surface = Surface::wrap(Pixels::new(&mut bytes, 10, 10, PixelFormat::RgbaStraight)).unwrap();
/// drop(bytes);
/// surface.draw(|_| {});
/// ```
///
/// It may go to another thread, but two cannot share it.
///
/// ```compile_fail,E0277
/// let surface = gesso::Surface::new(10, 10).unwrap();
/// std::thread::scope(|threads| drop(threads.spawn(|| surface.read_pixel(0, 0))));
/// ```
pub struct Surface<'pixels> {
    handle: Handle,
    memory: Option<Handle>, // Dropped after the handle that borrows it.
    pixels: Pixels<*mut [u8]>,
    spare: Canvas,
    borrow: PhantomData<&'pixels mut [u8]>,
}

// SAFETY: it has the only way to its pixels, and the engine lets any one thread use it.
unsafe impl Send for Surface<'_> {}

impl Surface<'static> {
    /// With pixels of its own, which start out transparent.
    pub fn new(width: i32, height: i32) -> Result<Self> {
        Self::with_format(width, height, PixelFormat::BgraPremultiplied)
    }

    /// The same, in any format. Its bytes start out zero.
    pub fn with_format(width: i32, height: i32, format: PixelFormat) -> Result<Self> {
        // A size out of range gets no memory, and is then refused by name.
        let side = |length| u32::try_from(length).ok().filter(|&it| it <= limits::MAX_TARGET_SIDE).map_or(0, u64::from);
        let memory = sys::buffer_create(4 * side(width) * side(height))?;
        let pixels = Pixels::new(sys::buffer_view(memory.get())?, width, height, format);
        // SAFETY: the surface keeps the buffer.
        let mut surface = unsafe { Self::on(pixels) }?;
        surface.memory = Some(memory);
        Ok(surface)
    }
}

impl<'pixels> Surface<'pixels> {
    /// On the caller's pixels.
    pub fn wrap(pixels: Pixels<&'pixels mut [u8]>) -> Result<Self> {
        let Pixels { bytes, width, height, stride, format } = pixels;
        // SAFETY: the borrow lasts as long as the surface.
        unsafe { Self::on(Pixels { bytes, width, height, stride, format }) }
    }

    /// What it shows.
    pub fn pixels(&self) -> Pixels<&[u8]> {
        let Pixels { bytes, width, height, stride, format } = self.pixels;
        // SAFETY: the engine writes them only in calls that borrow the surface mutably.
        Pixels { bytes: if bytes.is_empty() { &[] } else { unsafe { &*bytes } }, width, height, stride, format }
    }

    /// In pixels.
    pub fn width(&self) -> i32 {
        self.pixels.width
    }

    /// In pixels.
    pub fn height(&self) -> i32 {
        self.pixels.height
    }

    /// Draws the frame that `paint` records, whole or not at all.
    pub fn draw(&mut self, paint: impl FnOnce(&mut Canvas)) -> Result<FrameStats> {
        let mut canvas = std::mem::take(&mut self.spare);
        paint(&mut canvas);
        let stats = self.submit(&mut canvas);
        self.spare = canvas;
        stats
    }

    /// Draws what `canvas` holds, whole or not at all, and resets it.
    pub fn submit(&mut self, canvas: &mut Canvas) -> Result<FrameStats> {
        let stats = sys::surface_submit(self.handle(), canvas.batch());
        canvas.reset();
        stats
    }

    /// Caps the threads that draw a frame. 0 allows all.
    pub fn set_threads(&mut self, threads: i32) -> Result<()> {
        sys::surface_set_threads(self.handle(), threads)
    }

    /// Chooses what draws the frames. The default is the CPU.
    pub fn set_backend(&mut self, backend: Backend) -> Result<()> {
        library::load_desktop()?;
        sys::surface_set_backend(self.handle(), backend)
    }

    /// While on, only what changed is repainted. Each call makes the next frame whole.
    pub fn track_damage(&mut self, enabled: bool) -> Result<()> {
        sys::surface_track_damage(self.handle(), enabled)
    }

    /// What the latest frame repainted.
    pub fn damage(&self) -> Result<Vec<PixelRect>> {
        sys::surface_damage(self.handle())?.into_values()
    }

    /// A texture with a copy of the pixels.
    pub fn snapshot(&self) -> Result<Texture> {
        Texture::new(self.pixels())
    }

    pixel_source!();

    pub(crate) fn handle(&self) -> u64 {
        self.handle.get()
    }

    /// # Safety
    /// Nothing else may use the pixels, and they must stay in place, for as long as the surface lasts.
    unsafe fn on(pixels: Pixels<*mut [u8]>) -> Result<Self> {
        let handle =
            unsafe { sys::surface_create(pixels.bytes, pixels.width, pixels.height, pixels.stride, pixels.format) }?;
        Ok(Self { handle, memory: None, pixels, spare: Canvas::new(), borrow: PhantomData })
    }
}
