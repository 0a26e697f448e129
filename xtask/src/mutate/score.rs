//! The metrics of a mutation run, and their thresholds.

use std::fmt;

use anyhow::ensure;

/// The fraction of samples that passed.
#[derive(Clone, Copy, Default)]
pub(super) struct PassRate {
    pass_count: usize,
    sample_count: usize,
}

impl PassRate {
    pub(super) fn record_sample(&mut self, has_passed: bool) {
        self.record_samples(usize::from(has_passed), 1);
    }

    fn record_samples(&mut self, pass_count: usize, sample_count: usize) {
        self.pass_count += pass_count;
        self.sample_count += sample_count;
    }

    /// Whether the rate is at least `per_mille` / 1000. Returns `false` if there are no samples.
    fn meets_threshold(self, per_mille: usize) -> bool {
        self.sample_count > 0 && self.pass_count * 1000 >= self.sample_count * per_mille
    }
}

impl fmt::Display for PassRate {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { pass_count, sample_count } = *self;
        // Rounds down, so that 100.00% is printed only if every sample passed.
        let basis_points = (pass_count * 10_000).checked_div(sample_count).unwrap_or(0);
        formatter.pad(&format!("{:3}.{:02}% {pass_count}/{sample_count}", basis_points / 100, basis_points % 100))
    }
}

/// The quality of one parser's error recovery, over the mutants that javac rejects.
#[derive(Default)]
pub(super) struct RecoveryScore {
    single_error: PassRate,
    members_preserved: PassRate,
    pub(super) both_errors_reported: PassRate,
}

impl RecoveryScore {
    /// Records a mutant with `member_count` unaffected members, of which `missing_count` are not in the parser's tree.
    pub(super) fn record_mutant(&mut self, error_count: usize, member_count: usize, missing_count: usize) {
        self.single_error.record_sample(error_count == 1);
        self.members_preserved.record_samples(member_count - missing_count, member_count);
    }
}

#[derive(Default)]
pub(super) struct Score {
    pub(super) same_verdict: PassRate,
    pub(super) same_first_error: PassRate,
    pub(super) jfront: RecoveryScore,
    pub(super) javac: RecoveryScore,
}

impl Score {
    /// Prints the metrics, and fails if one of jfront's is below its threshold.
    pub(super) fn print_and_check_thresholds(&self) -> anyhow::Result<()> {
        let Self { jfront, javac, .. } = self;
        let metrics = [
            ("same verdict as javac", 1000, self.same_verdict, None),
            ("same first error code and position", 995, self.same_first_error, None),
            ("exactly one error", 900, jfront.single_error, Some(javac.single_error)),
            ("unaffected members in the tree", 990, jfront.members_preserved, Some(javac.members_preserved)),
            ("both of two errors reported", 950, jfront.both_errors_reported, Some(javac.both_errors_reported)),
        ];
        let mut all_passed = true;
        println!("{:40} {:15} {:24} javac", "", "threshold", " jfront");
        for (name, per_mille, jfront_rate, javac_rate) in metrics {
            let has_passed = jfront_rate.meets_threshold(per_mille);
            let threshold = format!("{}% {}", per_mille as f64 / 10.0, if has_passed { "" } else { "FAILED" });
            let javac_rate = javac_rate.map_or_default(|rate| rate.to_string());
            println!("{name:40} {threshold:15} {jfront_rate:23} {javac_rate}");
            all_passed &= has_passed;
        }
        ensure!(all_passed, "a metric is below its threshold");
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thresholds_are_exact_and_require_samples() {
        assert!(PassRate { pass_count: 995, sample_count: 1000 }.meets_threshold(995));
        assert!(!PassRate { pass_count: 19_899, sample_count: 20_000 }.meets_threshold(995));
        assert!(!PassRate { pass_count: 99_999, sample_count: 100_000 }.meets_threshold(1000));
        assert!(Score::default().print_and_check_thresholds().is_err());
    }
}
