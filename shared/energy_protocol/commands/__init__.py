"""Every command that a seat may send."""

from typing import TypeAlias

from energy_protocol.commands import (
    actions,
    answers,
    campaign,
    drawing,
    encounter,
    exploring,
    groups,
    handouts,
    memory,
    notebook,
    plans,
    scenery,
    story,
    table,
    teamwork,
)

PricedCommand: TypeAlias = (
    actions.Attack
    | actions.AreaAttack
    | actions.Guard
    | actions.Move
    | actions.Place
    | actions.Counter
    | actions.Heal
    | actions.GiveEnergy
    | actions.RaiseTerrain
    | actions.ClearTerrain
    | actions.WorkOn
    | actions.FreeAction
    | actions.BecomeImmune
    | actions.Vanish
    | actions.Link
    | actions.Arrange
    | actions.Duplicate
    | answers.ExtendDefence
    | answers.Sustain
    | campaign.AnswerChallenge
    | groups.GroupTurn
    | scenery.TryObjective
)
"""These are the commands that `preview` prices."""

SheetCommand: TypeAlias = table.CreateHero | table.EditCharacter
"""`preview` tries these, and gives only their `refusal`, if there is one."""

AnyCommand: TypeAlias = (
    PricedCommand
    | actions.Dismiss
    | actions.Release
    | actions.TakeTurn
    | actions.Wait
    | actions.EndTurn
    | actions.Stunt
    | actions.SecondWind
    | answers.Defend
    | answers.Interpose
    | answers.Pass
    | answers.TakePower
    | answers.Interrupt
    | answers.Hold
    | answers.AnswerMany
    | groups.DefendAll
    | teamwork.Intend
    | teamwork.Call
    | encounter.StartEncounter
    | encounter.EndEncounter
    | encounter.AddCombatant
    | encounter.AddExtras
    | encounter.RemoveCombatant
    | encounter.Reveal
    | encounter.ShowEntrance
    | encounter.OpenSheet
    | encounter.Adjust
    | encounter.Mark
    | encounter.UseMap
    | encounter.Gather
    | encounter.Shift
    | encounter.RuleNext
    | encounter.AmendAction
    | encounter.ForgetRulings
    | encounter.AddEffect
    | encounter.RemoveEffect
    | encounter.AddTerrain
    | encounter.AdjustTerrain
    | scenery.AddObjective
    | scenery.AdjustObjective
    | scenery.SceneryAttack
    | plans.AddCue
    | scenery.CancelCue
    | encounter.Undo
    | encounter.Rewind
    | table.ChangeSettings
    | table.SetBackground
    | table.AnswerReturn
    | table.SetRole
    | table.RemoveSeat
    | table.ChangeInvite
    | table.ChangeAccess
    | table.SetPreferences
    | table.Say
    | table.AddCharacter
    | table.QuickNpc
    | table.CreateHero
    | table.ClaimHero
    | table.AnswerClaim
    | table.ReleaseHero
    | table.GiveHero
    | table.EditCharacter
    | table.SetPortrait
    | table.BinCharacter
    | table.EmptyBin
    | table.SetOrders
    | table.SetTactic
    | table.SetOpposition
    | table.AllowStress
    | table.PauseComputer
    | table.CopyCharacter
    | table.LendCharacter
    | story.SaveScenario
    | story.OpenScenario
    | story.DeleteScenario
    | story.SaveItem
    | story.MoveItem
    | story.DeleteItem
    | story.SavePerson
    | story.DeletePerson
    | story.StageScene
    | story.ClearStage
    | story.BringPerson
    | handouts.SaveHandout
    | handouts.DeleteHandout
    | handouts.ShowHandout
    | handouts.TakeBackHandout
    | handouts.PutAwayHandout
    | memory.SaveSession
    | memory.ShowPreviously
    | memory.NameFight
    | plans.SavePlan
    | plans.DeletePlan
    | plans.StartPlan
    | campaign.Challenge
    | campaign.AskChallenge
    | campaign.AnswerProposal
    | campaign.CancelChallenge
    | campaign.MarkComplication
    | campaign.GiveStress
    | campaign.RelieveStress
    | campaign.Afflict
    | campaign.Cure
    | campaign.AdjustCharacter
    | campaign.NewScene
    | campaign.NewScenario
    | campaign.CloseSession
    | campaign.ConvertExperience
    | campaign.SetRelationship
    | campaign.EndRelationship
    | campaign.Purchase
    | campaign.Borrow
    | campaign.Repay
    | notebook.WritePage
    | notebook.BinPage
    | notebook.DeletePage
    | exploring.Explore
    | exploring.StopExploring
    | exploring.MovePawns
    | exploring.AddPawn
    | exploring.AdjustPawn
    | exploring.PaintFog
    | drawing.Draw
    | drawing.Erase
)
