stress:
  name: Stress
  ask: Have you been under a lot of stress?
  category: social
  frequency: 0.25
  ages: [5, 120]
  synonyms: [
    stressed, stressful, stressors, work pressure, overworked, divorce, break-up, relationship problems,
    financial problems, debt, bullied, exam stress, under pressure at work, deadlines, marriage breakdown, not coping,
    breakup, under stress, emotional stress, psychological stress, lot of pressure at work, marital problems,
    stressful job, life stress, fight with fiance, argument with husband, argument with boyfriend, argument with wife,
    after an argument, family conflict, problems at home, family difficulties at home, has exams, exam period,
    moved to another city, girlfriend left him, boyfriend left her, wife left him, husband left her, failed exams,
    company will close, may lose his job, facing redundancy ]
  system: [psychiatric]

bereavement:
  name: Bereavement
  ask: Has someone close to you died recently?
  category: social
  frequency: 0.03
  ages: [4, 120]
  synonyms: [
    bereaved, recently widowed, husband died, wife died, partner died, death of husband, death of wife, funeral,
    loss of loved one, husband passed away, wife passed away, lost her husband, lost his wife,
    mother passed away recently, death of mother, death of father, death of son, death of daughter ]
  system: [psychiatric]

traumatic-event:
  name: Traumatic event
  ask: Have you been through a terrifying or life-threatening event?
  category: social
  frequency: 0.06
  ages: [3, 120]
  synonyms: [
    traumatic experience, combat, veteran, war zone, raped, sexual assault, tortured, witnessed death,
    psychological trauma, deployment, war veteran, gunpoint, robbery, earthquake, hostage, near-death experience,
    house fire survivor, survived crash, survived accident, serious car crash, lost home in fire, was mugged, robbed,
    mugged, car rolled over, friend was killed, saw someone killed, nearly died in crash, survived an explosion,
    held at gunpoint ]
  system: [psychiatric]

abuse:
  name: Abuse or neglect
  ask: Has anyone hurt, frightened or neglected you, now or in childhood?
  category: social
  frequency: 0.08
  synonyms: [
    domestic violence, domestic abuse, abusive partner, childhood abuse, sexual abuse, childhood trauma,
    safeguarding concerns, child protection, foster care, history of abuse, abused, beaten as a child,
    mistreated as a child ]
  system: [psychiatric]

social-isolation:
  name: Social isolation
  ask: Do you live alone or have little support?
  category: social
  frequency: 0.15
  ages: [16, 120]
  synonyms: [lives alone, lonely, socially isolated, little social support]
  system: [psychiatric]

unemployed:
  name: Unemployment or poverty
  ask: Are you out of work or short of money?
  category: social
  frequency: 0.1
  ages: [16, 120]
  synonyms: [
    unemployed, lost job, made redundant, laid off, poverty, low income, low socioeconomic, fired from work,
    fired from job, dismissed from work, was sacked ]
  system: [psychiatric]

homeless:
  name: Homelessness
  ask: Are you homeless?
  category: social
  frequency: 0.004
  synonyms: [homeless, sleeping rough, rough sleeper, no fixed abode, lives in shelter]
  system: [general]

prison:
  name: Time in prison
  ask: Have you been in prison?
  category: social
  frequency: 0.006
  ages: [15, 120]
  synonyms: [prison, prisoner, incarcerated, jail, inmate]
  system: [general]

care-home:
  name: Care home resident
  ask: Does the patient live in a care home?
  category: social
  frequency: 0.025
  ages: [50, 120]
  synonyms: [
    care home, residential home, long-term care facility, assisted living, NH resident, RH resident,
    nursing home resident, lives in nursing home, from nursing home, in a nursing home, nursing facility,
    retirement home, old people's home ]
  system: [general]

crowded-living:
  name: Shared or crowded living
  ask: Do you live in halls, barracks or a crowded home?
  category: social
  frequency: 0.06
  synonyms: [
    dormitory, dorm, halls of residence, barracks, overcrowded, hostel, boarding school, university student,
    college student, summer camp, crowded house, crowded home, overcrowding, crowded conditions, refugee camp,
    crowded area, shared accommodation, university halls, student halls ]
  system: [general]

shift-work:
  name: Shift work
  ask: Do you work nights or shifts?
  category: social
  frequency: 0.1
  ages: [16, 75]
  synonyms: [night shifts, shift worker, works nights, jet lag, rotating shifts, night duty, graveyard shift]
  system: [psychiatric]

sleep-deprivation:
  name: Sleep deprivation
  ask: Have you been going without sleep?
  category: social
  frequency: 0.1
  ages: [5, 120]
  synonyms: [sleep-deprived, stayed up all night, all-nighter, many late nights, lack of sleep for days]
  system: [neurological]

carer:
  name: Caring for someone
  ask: Do you look after someone who is ill or disabled?
  category: social
  frequency: 0.09
  ages: [12, 120]
  synonyms: [main carer, full-time carer, primary caregiver, cares for sick mother, cares for sick husband]
  system: [psychiatric]
