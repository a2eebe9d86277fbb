"""The cards, one module for each box or family of boxes."""

from games.soloverse.packs import (
    booster,
    cataclysm,
    chaos_draws,
    coloured,
    contagion,
    containment,
    contingency,
    core,
    crisis,
    doomsday,
    extension,
    fields,
    oblivion,
    singularity,
)

CORE = core.CORE
COLOURED = coloured.COLOURED

PACKS = {
    box.name: box
    for box in (
        extension.EXTENSION,
        booster.BOOSTER,
        chaos_draws.APOCALYPSE,
        chaos_draws.WARZONE,
        chaos_draws.DEVASTATION,
        chaos_draws.CATASTROPHE,
        oblivion.OBLIVION,
        singularity.SINGULARITY,
        crisis.CRISIS,
        contagion.CONTAGION,
        containment.CONTAINMENT,
        contingency.CONTINGENCY_I,
        contingency.CONTINGENCY_II,
        doomsday.DOOMSDAY,
        cataclysm.CATACLYSM,
        fields.FIELD_DECK,
    )
}
"""The optional packs, in the order in which they are listed and their hooks run."""
