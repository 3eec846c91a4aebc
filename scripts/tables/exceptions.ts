/** Kanji that the dictionaries would call Chinese, and that Japanese has a use of its own for. */
export const JAPANESE_KANJI: Record<string, string> = {
  葯: 'an anther, in botany; in Chinese it is a form of 薬',
  囧: 'a face',
};

/** Japanese words and names that have a Chinese-looking kanji, and that the dictionaries lack. */
export const JAPANESE_WORDS: Record<string, string> = {
  么九: 'the terminal tiles, in mahjong',
  断么: 'a hand without them',
  九份: 'a town in Taiwan that every Japanese guidebook spells so',
};

/** Frequent words of Chinese that people also write in Japanese, so that they prove little by themselves. */
export const BORROWED_WORDS: Record<string, string> = {
  董事: 'business news keeps the titles of Chinese company officers',
  董事会: 'likewise',
  董事長: 'likewise',
  表演: 'a demonstration, in tai chi',
  咖啡: 'on menus and in the names of cafés',
  冬天: 'a season word in haiku',
  夏天: 'likewise',
  白天: 'a fish cake of Osaka',
  喇嘛: 'a lama, in older writing',
  太監: 'a court eunuch, in Chinese history',
  牌坊: 'the gate of a Chinatown',
  其間: 'その間, in older writing',
  此間: 'この間, likewise',
  此時: 'この時, likewise',
};

/** Chinese words whose Japanese spelling is a word with another meaning, so that respelling them would mislead. */
export const FALSE_FRIENDS: Record<string, string> = {
  愛人: 'a spouse in Chinese, a lover in Japanese',
  汽車: 'a car, not a steam train',
  経理: 'a manager, not accounting',
  項目: 'mostly a project, not an item',
  質量: 'mostly quality, not mass',
  手紙: 'toilet paper, not a letter',
  新聞: 'news, not a newspaper',
  勉強: 'to force, not to study',
  応用: 'often an app, not a practical use',
  系統: 'mostly a system, not a lineage',
  運行: 'to run a program, not a train service',
  検討: 'self-criticism, not consideration',
  結束: 'to end, not to unite',
  約束: 'a constraint, not a promise',
  単位: 'often an employer, not a unit',
  機器: 'a machine, not equipment',
  顔色: 'a colour, not a complexion',
  黙認: 'a default, not tacit approval',
  設置: 'settings, not installation',
  実現: 'often an implementation',
  類型: 'a type, not a pattern',
  変量: 'a variable, not a variate',
  協議: 'a protocol or agreement, not a discussion',
  請求: 'a request, not a bill',
  連接: 'a connection, which Japanese calls 接続',
  登録: 'to log in, not to register',
  発布: 'to release, not to promulgate',
  顕示: 'to display, not to flaunt',
  輸入: 'input, not import',
  輸出: 'output, not export',
  創建: 'to create, not to found a temple',
  執行: 'to run a program, which Japanese calls 実行',
  階段: 'a stage, not stairs',
  結構: 'a structure, not "fine"',
  服務: 'a service, not duty',
  発現: 'to discover, not to manifest',
  増長: 'growth, not arrogance',
  通過: 'by way of, not passage',
  東西: 'a thing, not east and west',
  時候: 'when, not the season',
  馬上: 'at once, not on horseback',
  経常: 'often, not ordinary income',
  告訴: 'to tell, not to sue',
};
