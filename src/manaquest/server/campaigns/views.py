"""A saga as the browser gets it. What is in an unopened pack never leaves the server."""

from collections import Counter
from collections.abc import Iterable

from manaquest.formats.encounter.campaign.progress import Campaign, Character, Reward
from manaquest.formats.encounter.campaign.story import CharacterClass, Stage, Story
from manaquest.library.entries import Entry
from manaquest.server.campaigns.sagas import Saga
from manaquest.server.protocol import campaigns as m
from manaquest.server.protocol.decks import Copies
from manaquest.server.protocol.series import LootCard
from manaquest.server.series.fellowships import Fellow
from manaquest.server.table.card_views import printed_view


def campaign_view(saga: Saga, asker: Fellow | None, stamp: str) -> m.CampaignView:
    campaign, fellowship = saga.campaign, saga.fellowship
    characters = tuple(_character(saga, each) for each in campaign.characters)
    named = [line.name for each in characters for line in each.deck]
    named += (name for each in characters for reward in each.rewards for name in reward.cards)
    attempts = (
        m.AttemptInfo(
            number=each.number,
            stage=each.stage,
            party=each.party,
            result=each.result,
            rooms=each.rooms,
            turns=each.turns,
            life=each.life,
            table=fellowship.tables.get(each.number, ""),
        )
        for each in campaign.attempts
    )
    return m.CampaignView(
        id=saga.id,
        stamp=stamp,
        story=story_info(campaign, named),
        level=campaign.level,
        characters=characters,
        attempts=tuple(attempts),
        fellows=fellowship.infos(),
        master=fellowship.master,
        you=asker.id if asker else "",
        key=asker.key if asker else "",
        invitation=fellowship.invitation if asker and asker.is_host else "",
    )


def story_info(campaign: Campaign, more_cards: Iterable[str] = ()) -> m.StoryInfo:
    story = campaign.story
    stages = _stages(campaign)
    names = [*more_cards, *(name for each in story.classes for name in each.deck)]
    names += (name for stage in story.stages for name in stage.loot.cards + stage.loot.choice)
    names += (stage.boss for stage in stages if stage.boss)
    cards = {name: story.cards[name] for name in names}
    return m.StoryInfo(
        title=story.title,
        blurb=story.blurb,
        prologue=story.prologue,
        epilogue="" if campaign.ahead else story.epilogue,
        stages=stages,
        classes=tuple(_class(story, each) for each in story.classes),
        cards={name: LootCard(printed_view(card), card.rarity) for name, card in cards.items()},
    )


def _stages(campaign: Campaign) -> tuple[m.StageInfo, ...]:
    story, depths = campaign.story, campaign.story.depths()
    cleared, ahead = {win.stage for win in campaign.wins}, {each.id for each in campaign.ahead}
    reachable = set(ahead)
    for stage in sorted(story.stages, key=lambda each: depths[each.id]):
        reachable.update(stage.next if stage.id in reachable else ())

    def info(stage: Stage) -> m.StageInfo:
        id, encounter = stage.id, stage.encounter
        return m.StageInfo(
            id=id,
            title=stage.title,
            place=stage.place,
            depth=depths[id],
            next=stage.next,
            state=("open" if id in ahead else "later")
            if id in reachable
            else ("cleared" if id in cleared else "missed"),
            scene=stage.scene,
            victory=stage.victory if id in cleared else "",
            boss=encounter.boss if encounter.boss_face_up or id in cleared else "",
            least_deck=encounter.min_deck,
            packs=tuple(story.packs[key].title for key in stage.loot.packs),
            spoils=_copies(stage.loot.cards),
            choice=stage.loot.choice,
        )

    return tuple(map(info, story.stages))


def _class(story: Story, each: CharacterClass) -> m.ClassInfo:
    entries = [Entry.of(card) for card in story.named(each.deck)]
    colors = Counter(color for entry in entries for color in entry.colors)
    return m.ClassInfo(
        id=each.id,
        title=each.title,
        blurb=each.blurb,
        colors="".join(color for color, _ in colors.most_common()),
        cover=max(entries, key=lambda entry: entry.mana_value).card.name,
        deck=_copies(each.deck),
    )


def _character(saga: Saga, character: Character) -> m.CharacterInfo:
    campaign, id = saga.campaign, character.id
    return m.CharacterInfo(
        id=id,
        name=character.name,
        class_id=character.class_id,
        owner=saga.fellowship.owners.get(id, ""),
        by_bot=character.by_bot,
        retired=character.retired,
        deck=_copies(character.deck),
        collection=_copies(campaign.collection(id).elements()),
        fresh=tuple(sorted(campaign.new_cards(id))),
        rewards=tuple(map(_reward, character.rewards)),
    )


def _reward(reward: Reward) -> m.RewardInfo:
    offered = reward.kind == "choice" and not reward.opened
    return m.RewardInfo(
        kind=reward.kind,
        title=reward.title,
        stage=reward.stage,
        opened=reward.opened,
        cards=reward.cards if offered else reward.kept,
    )


def _copies(names: Iterable[str]) -> tuple[Copies, ...]:
    return tuple(Copies(*each) for each in Counter(names).items())
