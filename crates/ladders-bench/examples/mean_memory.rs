//! Prints the peak bytes that the mean takes on a board of short jumps, for the analyze suite.
//!
//! It is a program of its own so that counting allocations slows no other benchmark.

#[path = "../src/analyze/boards.rs"]
mod boards;

#[global_allocator]
static HEAP: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let numbers: Result<Vec<u32>, _> = std::env::args().skip(1).map(|arg| arg.parse()).collect();
    let [squares, reach] = numbers?[..] else {
        return Err("give the number of squares and the reach of the jumps".into());
    };
    let game = boards::with_jumps(squares, reach);
    HEAP.reset_peak_usage();
    let before = HEAP.current_usage();
    ladders::analyze::mean_turns(&game)?;
    println!("{}", HEAP.peak_usage() - before);
    Ok(())
}
