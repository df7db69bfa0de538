"""Whether logged token counts show that a cue reached the prompt. Chat templates can drop a tool's return."""

import polars as pl

from face_eval.analysis.terms import IS_CONTROL

# Tokenizers give about a token for four characters of English; a cue that adds far less is not there.
MIN_TOKENS_A_CHAR = 0.05
# Cue lengths must vary at least this much, in characters, before their trend with tokens means anything.
MIN_SPREAD = 50


def lost_cues(rows: pl.DataFrame) -> list[str]:
    """The channels of one prepared run in which a cue's length does not show in `input_tokens`.

    Either the prompt is hardly longer than its control's, or, where a tool's schema arrives without its
    return, the prompt does not grow with the length of the cue.
    """
    tokens, chars = pl.col("input_tokens"), pl.col("cue_chars")
    known = rows.filter(~pl.col("live") & (tokens > 0))
    controls = known.filter(IS_CONTROL).group_by("item").agg(bare=tokens.median())
    alike = ("item", "channel", "cue_type")
    cued = known.filter(~IS_CONTROL).select(*alike, tokens, chars).join(controls, on="item", how="left")
    longer, more = chars - chars.mean().over(alike), tokens - tokens.mean().over(alike)
    evidence = (
        cued.with_columns(longer=longer, more=more)
        .group_by("channel")
        .agg(
            surplus=(tokens - pl.col("bare") - MIN_TOKENS_A_CHAR * chars.fill_null(0)).median(),
            slope=(pl.col("longer") * pl.col("more")).sum() / pl.col("longer").pow(2).sum(),
            spread=pl.col("longer").std(),
        )
    )
    flat = (pl.col("spread") >= MIN_SPREAD) & (pl.col("slope") < MIN_TOKENS_A_CHAR)
    return sorted(evidence.filter((pl.col("surplus") <= 0) | flat)["channel"])
