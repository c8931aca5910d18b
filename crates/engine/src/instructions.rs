//! Choosing the processor's instructions at run time. Every choice gives identical results.

/// A set of instructions that this processor is known to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Instructions(Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Kind {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(target_arch = "aarch64")]
    Neon,
}

impl Instructions {
    pub const PORTABLE: Instructions = Instructions(Kind::Portable);

    /// Those that this processor has, from the slowest to the fastest.
    #[allow(unused_mut, reason = "32-bit Arm has none but the portable set")]
    pub fn available() -> Vec<Instructions> {
        let mut sets = vec![Instructions::PORTABLE];
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt")
        {
            sets.push(Instructions(Kind::Avx2));
            if is_x86_feature_detected!("avx512bw") && is_x86_feature_detected!("avx512vnni") {
                sets.push(Instructions(Kind::Avx512));
            }
        }
        #[cfg(target_arch = "aarch64")]
        if std::arch::is_aarch64_feature_detected!("neon") {
            sets.push(Instructions(Kind::Neon));
        }
        sets
    }

    pub fn fastest() -> Instructions {
        Instructions::available().pop().unwrap_or(Instructions::PORTABLE)
    }

    pub fn name(self) -> &'static str {
        self.0.into()
    }

    #[inline(always)]
    pub(crate) fn kind(self) -> Kind {
        self.0
    }

    /// Runs an `#[inline(always)]` closure compiled with the processor's bit instructions.
    #[inline(always)]
    pub(crate) fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[cfg(target_arch = "x86_64")]
        if self.0 != Kind::Portable {
            #[allow(unsafe_code)]
            // SAFETY: `available` offers no other kind unless it has detected these features.
            return unsafe { run_tuned(work) };
        }
        run_portably(work)
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn run_tuned<R>(work: impl FnOnce() -> R) -> R {
    work()
}

#[inline(never)]
fn run_portably<R>(work: impl FnOnce() -> R) -> R {
    work()
}
