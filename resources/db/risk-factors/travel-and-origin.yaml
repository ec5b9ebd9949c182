recent-travel:
  name: Recent foreign travel
  ask: Have you been abroad in the last three months?
  category: travel
  frequency: 0.1
  synonyms: [
    recent travel, travelled abroad, foreign travel, overseas trip, returned from abroad, holiday abroad,
    international travel, returning traveller, backpacking, travel history, recent trip, returned from trip,
    returned from vacation, trip abroad, travelled overseas, vacation abroad ]
  normal: [no travel]
  system: [general]

travel-tropics:
  name: Travel to the tropics
  ask: Have you been to a tropical or low-income country?
  category: travel
  parent: recent-travel
  frequency: 0.025
  synonyms: [
    tropics, tropical country, developing country, endemic area, malaria area, no malaria prophylaxis,
    did not take prophylaxis, no antimalarials, no chemoprophylaxis, endemic country, jungle, rainforest ]
  system: [general]

travel-africa:
  name: Travel to sub-Saharan Africa
  ask: Have you been to Africa south of the Sahara?
  category: travel
  parent: travel-tropics
  frequency: 0.005
  synonyms: [
    Africa, Kenya, Nigeria, Ghana, Tanzania, Uganda, Malawi, Zambia, Zimbabwe, Mozambique, Ethiopia, Somalia, Sudan,
    Gambia, Senegal, Sierra Leone, Liberia, Cameroon, Congo, Rwanda, Angola, Mali, Ivory Coast, Madagascar, safari,
    Benin, Botswana, Burkina Faso, Burundi, Djibouti, Eritrea, Gabon, Guinea-Bissau, Equatorial Guinea, Lesotho,
    Mauritania, Namibia, Niger, Togo, Eswatini, Zanzibar, Nairobi, Lagos, Accra, Kampala, Kinshasa, Mombasa,
    Cote d'Ivoire, sub-Saharan, Serengeti, Kruger Park, Central African Republic, West Africa, East Africa,
    South Africa, trip to Chad, from Chad ]
  system: [general]

travel-south-asia:
  name: Travel to South Asia
  ask: Have you been to India or a neighbouring country?
  category: travel
  parent: travel-tropics
  frequency: 0.007
  synonyms: [
    India, Pakistan, Bangladesh, Nepal, Sri Lanka, Afghanistan, Indian subcontinent, Goa, Delhi, Mumbai, Bhutan,
    Maldives, Kolkata, Calcutta, Chennai, Bangalore, Kerala, Punjab, Gujarat, Bihar, Karachi, Lahore, Dhaka, Kathmandu ]
  system: [general]

travel-southeast-asia:
  name: Travel to South-East or East Asia
  ask: Have you been to South-East or East Asia?
  category: travel
  parent: travel-tropics
  frequency: 0.006
  synonyms: [
    Southeast Asia, South-East Asia, Thailand, Vietnam, Cambodia, Laos, Myanmar, Indonesia, Bali, Malaysia, Singapore,
    Philippines, China, Papua New Guinea, Borneo, Bangkok, Phuket, Hanoi, Manila, Jakarta, Burma, Brunei, Timor, Taiwan,
    Hong Kong, Sumatra, Fiji, Samoa, Solomon Islands, Vanuatu, Pacific islands, trip to Asia, travel to Asia,
    returned from Asia, Far East, Mongolia ]
  system: [general]

travel-latin-america:
  name: Travel to Latin America or the Caribbean
  ask: Have you been to Latin America or the Caribbean?
  category: travel
  parent: travel-tropics
  frequency: 0.006
  synonyms: [
    South America, Central America, Latin America, Mexico, Brazil, Peru, Bolivia, Colombia, Ecuador, Venezuela,
    Guatemala, Honduras, Costa Rica, Amazon, trip to Caribbean, returned from Caribbean, Jamaica, Haiti, Cuba,
    Dominican Republic, Puerto Rico, El Salvador, Nicaragua, Panama, Belize, Argentina, Paraguay, Uruguay, Guyana,
    Suriname, Trinidad, Barbados, Bahamas, Cancun, Yucatan, Rio de Janeiro, West Indies, Caribbean cruise,
    Caribbean holiday, vacation in Caribbean, travel to Caribbean, Caribbean island, trip to Chile, from Chile ]
  system: [general]

travel-middle-east:
  name: Travel to the Middle East or North Africa
  ask: Have you been to the Middle East or North Africa?
  category: travel
  parent: recent-travel
  frequency: 0.012
  synonyms: [
    Middle East, North Africa, Egypt, Morocco, Tunisia, Saudi Arabia, Hajj, Iraq, Iran, Syria, Yemen, Dubai,
    trip to Turkey, holiday in Turkey, returned from Turkey, Lebanon, Algeria, Libya, Oman, Kuwait, Qatar, Bahrain,
    Emirates, Palestine, Gaza, Israel, Mecca, Umrah, Cairo, Istanbul, Kurdistan, Persian Gulf, Uzbekistan, Kazakhstan,
    Tajikistan, Kyrgyzstan, Azerbaijan, Central Asia, emigrated from Turkey, immigrated from Turkey, moved from Turkey,
    travel to Turkey, visited Turkey, lived in Turkey, came from Turkey, vacation in Turkey, back from Turkey,
    worked in Turkey, trip to Jordan, lives in Jordan, returned from Jordan, visited Jordan ]
  system: [general]

travel-mediterranean:
  name: Travel to southern Europe
  ask: Have you been to southern Europe?
  category: travel
  parent: recent-travel
  frequency: 0.04
  synonyms: [
    Spain, Greece, Italy, Portugal, Cyprus, Malta, Mediterranean holiday, Sicily, Sardinia, Crete, Majorca, Ibiza,
    Tenerife, Canary Islands, Croatia, Albania, Balkans, south of France, southern Europe, Greek islands ]
  system: [general]

travel-american-interior:
  name: Stay in the south-western or central United States
  ask: Have you been in the south-western or central United States?
  category: travel
  frequency: 0.003
  synonyms: [
    Arizona, New Mexico, Nevada, San Joaquin Valley, Ohio, Mississippi, Missouri, Arkansas, Oklahoma, Tennessee,
    North Carolina, Kentucky, Indiana, Illinois, Texas, Utah, Phoenix, Tucson, Southern California,
    southwestern United States, Midwest, Colorado, Virginia, Alabama, Louisiana, South Carolina, Kansas, Iowa, Nebraska,
    Michigan, Great Lakes, Central Valley, Sonoran desert, Mojave, Las Vegas, Bakersfield, Rocky Mountains, Montana,
    Appalachian, St Louis ]
  system: [general]

born-abroad:
  name: Born in a low-income country
  ask: Did you grow up in a country where tuberculosis is common?
  category: origin
  frequency: 0.08
  synonyms: [
    immigrant, immigrated, emigrated, migrant, refugee, asylum seeker, born abroad, moved from abroad,
    recently immigrated, new immigrant, came from abroad, arrived as refugee, adopted from abroad,
    international adoption, recently arrived in country, foreign-born, resettled, migrant worker, native of Africa,
    originally from Africa, moved here from Africa, born overseas ]
  system: [general]

origin-south-asian:
  name: South Asian ancestry
  ask: Is your family from South Asia?
  category: origin
  frequency: 0.08
  synonyms: [
    South Asian, Indian, Pakistani, Bangladeshi, Sri Lankan, Nepalese, born in India, born in Pakistan,
    born in Bangladesh, originally from India, originally from Pakistan, south asia, Afghan, Punjabi, Gujarati, Bengali,
    Tamil, Nepali, British Asian, Indian descent ]
  system: [general]

origin-african:
  name: African or Caribbean ancestry
  ask: Is your family from Africa or the Caribbean?
  category: origin
  frequency: 0.045
  synonyms: [
    African American, Afro-Caribbean, Black African, Black British, Black man, Black woman, Black male, Black female,
    Black boy, Black girl, African descent, Nigerian, Ghanaian, Somali, Jamaican, born in Nigeria, born in Africa,
    African boy, African girl, African man, African woman, African origin, African male, African female, African child,
    African ancestry, Black child, Afro-American, black woman, black man, black female, black male, Kenyan, Ethiopian,
    Sudanese, Congolese, Ugandan, Eritrean, Senegalese, Zimbabwean, Cameroonian, Haitian, Black Caribbean, West African,
    Black teenager, Black infant, African heritage ]
  system: [general]

origin-east-asian:
  name: East or South-East Asian ancestry
  ask: Is your family from East or South-East Asia?
  category: origin
  frequency: 0.02
  synonyms: [
    East Asian, Asian, Chinese, Japanese, Korean, Vietnamese, Filipino, Thai, born in China, born in Vietnam, Cambodian,
    Laotian, Hmong, Taiwanese, Indonesian, Malaysian, Burmese, Southeast Asian, Cantonese, Asian American,
    from south China ]
  system: [general]

origin-mediterranean:
  name: Mediterranean or Middle Eastern ancestry
  ask: Is your family from the Mediterranean or Middle East?
  category: origin
  frequency: 0.03
  synonyms: [
    Mediterranean descent, Middle Eastern, Greek, Italian, Cypriot, Turkish, Armenian, Arab, Lebanese, Iranian,
    Egyptian, Sephardic, Mediterranean origin, Mediterranean ancestry, Mediterranean background, Jordanian, Palestinian,
    Syrian, Iraqi, Sardinian, Sicilian, Maltese, Moroccan, Algerian, Tunisian, Libyan, Kurdish, Saudi, Yemeni,
    North African, Arabic descent, Persian ]
  system: [general]

origin-ashkenazi:
  name: Ashkenazi Jewish ancestry
  ask: Is your family Ashkenazi Jewish?
  category: origin
  frequency: 0.005
  synonyms: [Ashkenazi, Jewish]
  system: [general]

origin-latin-american:
  name: Latin American ancestry
  ask: Is your family from Latin America?
  category: origin
  frequency: 0.01
  synonyms: [
    Hispanic, Latino, Latina, Mexican, Brazilian, born in Mexico, Guatemalan, Salvadoran, Honduran, Colombian, Peruvian,
    Bolivian, Venezuelan, Cuban, Puerto Rican, Ecuadorian, Latin American ]
  system: [general]

origin-northern-european:
  name: Northern European ancestry
  ask: Is your family from northern Europe?
  category: origin
  frequency: 0.75
  synonyms: [
    Caucasian, White British, Northern European, Scandinavian, Irish, Celtic, white man, white woman, Swedish,
    Norwegian, Danish, Finnish, Scottish descent, European descent, white male, white female ]
  system: [general]

fair-skin:
  name: Fair skin
  ask: Do you have fair skin that burns easily?
  category: origin
  frequency: 0.3
  synonyms: [
    fair-skinned, fair complexion, burns easily, redhead, Fitzpatrick type I, Fitzpatrick type II, ginger hair,
    pale-skinned and freckled, never tans, light-skinned, light complexion, Fitzpatrick skin type 1,
    Fitzpatrick skin type 2 ]
  system: [skin]
