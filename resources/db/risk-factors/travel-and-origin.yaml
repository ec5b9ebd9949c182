recent-travel:
  name: Recent foreign travel
  ask: Have you been abroad in the last three months?
  category: travel
  synonyms: [recent travel, travelled abroad, foreign travel, overseas trip, returned from abroad, holiday abroad, international travel, returning traveller, backpacking]
  normal: [no travel]
  frequency: 0.1
  system: [general]
travel-tropics:
  name: Travel to the tropics
  ask: Have you been to a tropical or low-income country?
  category: travel
  parent: recent-travel
  synonyms: [tropics, tropical country, developing country, endemic area, malaria area, no malaria prophylaxis]
  frequency: 0.025
  system: [general]
travel-africa:
  name: Travel to sub-Saharan Africa
  ask: Have you been to Africa south of the Sahara?
  category: travel
  parent: travel-tropics
  synonyms: [Africa, Kenya, Nigeria, Ghana, Tanzania, Uganda, Malawi, Zambia, Zimbabwe, Mozambique, Ethiopia, Somalia, Sudan, Gambia, Senegal, Sierra Leone, Liberia, Cameroon, Congo, Rwanda, Angola, Mali, Ivory Coast, Madagascar, safari]
  frequency: 0.005
  system: [general]
travel-south-asia:
  name: Travel to South Asia
  ask: Have you been to India or a neighbouring country?
  category: travel
  parent: travel-tropics
  synonyms: [India, Pakistan, Bangladesh, Nepal, Sri Lanka, Afghanistan, Indian subcontinent, Goa, Delhi, Mumbai]
  frequency: 0.007
  system: [general]
travel-southeast-asia:
  name: Travel to South-East or East Asia
  ask: Have you been to South-East or East Asia?
  category: travel
  parent: travel-tropics
  synonyms: [Southeast Asia, South-East Asia, Thailand, Vietnam, Cambodia, Laos, Myanmar, Indonesia, Bali, Malaysia, Singapore, Philippines, China, Papua New Guinea, Borneo]
  frequency: 0.006
  system: [general]
travel-latin-america:
  name: Travel to Latin America or the Caribbean
  ask: Have you been to Latin America or the Caribbean?
  category: travel
  parent: travel-tropics
  synonyms: [South America, Central America, Latin America, Mexico, Brazil, Peru, Bolivia, Colombia, Ecuador, Venezuela, Guatemala, Honduras, Costa Rica, Amazon, trip to Caribbean, returned from Caribbean, Jamaica, Haiti, Cuba, Dominican Republic, Puerto Rico]
  frequency: 0.006
  system: [general]
travel-middle-east:
  name: Travel to the Middle East or North Africa
  ask: Have you been to the Middle East or North Africa?
  category: travel
  parent: recent-travel
  synonyms: [Middle East, North Africa, Egypt, Morocco, Tunisia, Saudi Arabia, Hajj, Iraq, Iran, Syria, Yemen, Dubai, trip to Turkey, holiday in Turkey, returned from Turkey]
  frequency: 0.012
  system: [general]
travel-mediterranean:
  name: Travel to southern Europe
  ask: Have you been to southern Europe?
  category: travel
  parent: recent-travel
  synonyms: [Spain, Greece, Italy, Portugal, Cyprus, Malta, Mediterranean holiday]
  frequency: 0.04
  system: [general]
travel-american-interior:
  name: Stay in the south-western or central United States
  ask: Have you been in the south-western or central United States?
  category: travel
  synonyms: [Arizona, New Mexico, Nevada, San Joaquin Valley, Ohio, Mississippi, Missouri, Arkansas, Oklahoma, Tennessee]
  frequency: 0.003
  system: [general]
born-abroad:
  name: Born in a low-income country
  ask: Did you grow up in a country where tuberculosis is common?
  category: origin
  synonyms: [immigrant, immigrated, emigrated, migrant, refugee, asylum seeker, born abroad]
  frequency: 0.08
  system: [general]
origin-south-asian:
  name: South Asian ancestry
  ask: Is your family from South Asia?
  category: origin
  synonyms: [South Asian, Indian, Pakistani, Bangladeshi, Sri Lankan, Nepalese, born in India, born in Pakistan, born in Bangladesh, originally from India, originally from Pakistan]
  frequency: 0.08
  system: [general]
origin-african:
  name: African or Caribbean ancestry
  ask: Is your family from Africa or the Caribbean?
  category: origin
  synonyms: [African American, Afro-Caribbean, Black African, Black British, Black man, Black woman, Black male, Black female, Black boy, Black girl, African descent, Nigerian, Ghanaian, Somali, Jamaican, born in Nigeria, born in Africa]
  frequency: 0.045
  system: [general]
origin-east-asian:
  name: East or South-East Asian ancestry
  ask: Is your family from East or South-East Asia?
  category: origin
  synonyms: [East Asian, Asian, Chinese, Japanese, Korean, Vietnamese, Filipino, Thai, born in China, born in Vietnam]
  frequency: 0.02
  system: [general]
origin-mediterranean:
  name: Mediterranean or Middle Eastern ancestry
  ask: Is your family from the Mediterranean or Middle East?
  category: origin
  synonyms: [Mediterranean descent, Middle Eastern, Greek, Italian, Cypriot, Turkish, Armenian, Arab, Lebanese, Iranian, Egyptian, Sephardic]
  frequency: 0.03
  system: [general]
origin-ashkenazi:
  name: Ashkenazi Jewish ancestry
  ask: Is your family Ashkenazi Jewish?
  category: origin
  synonyms: [Ashkenazi, Jewish]
  frequency: 0.005
  system: [general]
origin-latin-american:
  name: Latin American ancestry
  ask: Is your family from Latin America?
  category: origin
  synonyms: [Hispanic, Latino, Latina, Mexican, Brazilian, born in Mexico]
  frequency: 0.01
  system: [general]
origin-northern-european:
  name: Northern European ancestry
  ask: Is your family from northern Europe?
  category: origin
  synonyms: [Caucasian, White British, Northern European, Scandinavian, Irish, Celtic, white man, white woman]
  frequency: 0.75
  system: [general]
fair-skin:
  name: Fair skin
  ask: Do you have fair skin that burns easily?
  category: origin
  synonyms: [fair-skinned, fair complexion, burns easily, red-haired, redhead, Fitzpatrick type I, Fitzpatrick type II]
  frequency: 0.3
  system: [skin]
