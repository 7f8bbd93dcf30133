application: choir-library
demonstrations:
- name: reserve-cradle
  steps:
  - {action: scroll, target: Score shelf, value: down}
  - {action: click, target: Reserve, row: Cradle Song}
  goals: [Reserve Cradle Song., Set Cradle Song aside for us, 'Could you please reserve the score of Cradle Song?', Find Cradle Song and click Reserve.]
  near_goals: [Reserve Weaver Song., Star Cradle Song.]
- name: star-snow
  steps:
  - {action: scroll, target: Score shelf, value: end}
  - {action: click, target: ★, row: Snow Psalm}
  goals: [Star Snow Psalm, 'Snow Psalm is one I love, make it a favourite', Please add Snow Psalm to the favourites., Scroll to Snow Psalm and click its star.]
  near_goals: [Star Little Requiem, Reserve Snow Psalm]
- name: rename-parting
  steps:
  - {action: scroll, target: Score shelf, value: end}
  - {action: click, target: ✎, row: Parting Blessing}
  - {action: type, target: New title, value: A Last Blessing}
  - {action: click, target: OK}
  goals: [Rename Parting Blessing to A Last Blessing., Parting Blessing should be called A Last Blessing, 'Would you change the title of Parting Blessing to A Last
      Blessing?', 'Click the pencil on Parting Blessing, type A Last Blessing, click OK.']
  near_goals: [Rename North Star to A Last Blessing., Rename Parting Blessing to Farewell.]
- name: reserve-candle
  steps:
  - {action: scroll, target: Score shelf, value: down}
  - {action: scroll, target: Score shelf, value: down}
  - {action: click, target: Reserve, row: Candle Anthem}
  goals: [reserve candle anthem, Put a hold on Candle Anthem, I'd be glad if you reserved Candle Anthem., Press Reserve in the Candle Anthem row.]
  near_goals: [reserve rain madrigal, send candle anthem for repair]
- name: repair
  steps:
  - {action: scroll, target: Score shelf, value: end}
  - {action: check, target: Select Weaver Song, value: 'on'}
  - {action: check, target: Select Midnight Bells, value: 'on'}
  - {action: click, target: Send for repair}
  goals: [Send Weaver Song and Midnight Bells for repair., 'Weaver Song and Midnight Bells are falling apart, get them mended', Please have both Weaver Song and Midnight
      Bells sent for repair., 'Tick Weaver Song and Midnight Bells, then click Send for repair.']
  near_goals: [Send Weaver Song and Evening Bells for repair., Add Weaver Song and Midnight Bells to folders.]
- name: reserve-bells
  steps:
  - {action: click, target: Reserve, row: Evening Bells}
  goals: [Reserve Evening Bells., Keep Evening Bells back for us, Kindly reserve the Evening Bells score., Click Reserve next to Evening Bells.]
  near_goals: [Reserve Evening Hymn., Star Evening Bells.]
- name: star-salt
  steps:
  - {action: click, target: ★, row: Salt Wind}
  goals: [Favourite Salt Wind, Give Salt Wind a star, 'Could Salt Wind be added to the favourites, please?', Click the star in the Salt Wind row.]
  near_goals: [Favourite Winter Carol, Reserve Salt Wind]
- name: rename-winter
  steps:
  - {action: click, target: ✎, row: Winter Carol}
  - {action: type, target: New title, value: Frost Carol}
  - {action: click, target: OK}
  goals: ['Rename Winter Carol: Frost Carol', 'Winter Carol goes by Frost Carol now, fix its name', Please retitle the score Winter Carol as Frost Carol., 'Press
      Rename for Winter Carol, enter Frost Carol and press OK.']
  near_goals: ['Rename Spring Carol: Frost Carol', 'Rename Winter Carol: Ice Carol']
- name: encore
  steps:
  - {action: click, target: Concert}
  - {action: drag, target: North Star, to: Encore}
  goals: [Make North Star the encore., 'If they want one more at the end, we sing North Star', Please put North Star in the Encore slot of the concert., Open Concert
      and drag North Star to Encore.]
  near_goals: [Make Sea Canon the encore., Put North Star in the first half.]
- name: first
  steps:
  - {action: click, target: Concert}
  - {action: drag, target: Spring Carol, to: First half}
  goals: [Spring Carol to first half, We'll sing Spring Carol before the interval, 'Would you place Spring Carol in the first half of the concert?', 'Click Concert,
      then drop Spring Carol on First half.']
  near_goals: [Winter Carol to first half, Spring Carol to second half]
- name: sheet
  steps:
  - {action: click, target: Practice files}
  - {action: click, target: Attach sheet music}
  - {action: upload, target: Attach sheet music, value: gloria-satb.pdf}
  - {action: click, target: Share with choir}
  goals: [Share sheet music gloria-satb.pdf., Get the printed notes in gloria-satb.pdf out to the singers, Please attach gloria-satb.pdf as sheet music and share
      it with the choir., 'Open Practice files, click Attach sheet music, pick gloria-satb.pdf, click Share with choir.']
  near_goals: [Share rehearsal track gloria-satb.pdf., Share sheet music psalm.pdf.]
- name: track
  steps:
  - {action: click, target: Practice files}
  - {action: click, target: Attach rehearsal track}
  - {action: upload, target: Attach rehearsal track, value: alto-line.mp3}
  - {action: click, target: Share with choir}
  goals: [Share rehearsal track alto-line.mp3, Send everyone alto-line.mp3 as the recording to practise with, 'Could you share alto-line.mp3 with the choir as a rehearsal
      track?', 'In Practice files press Attach rehearsal track, choose alto-line.mp3, then Share with choir.']
  near_goals: [Share sheet music alto-line.mp3, Share rehearsal track tenor-line.mp3]
- name: notes-hymn
  steps:
  - {action: click, target: Notes, row: Evening Hymn}
  goals: [Show notes for Evening Hymn., Let me read up on Evening Hymn, 'May I see the notes on Evening Hymn, please?', Click Notes beside Evening Hymn.]
  near_goals: [Show notes for Evening Bells., Reserve Evening Hymn.]
- name: notes-gloria
  steps:
  - {action: scroll, target: Score shelf, value: down}
  - {action: click, target: Notes, row: Festival Gloria}
  goals: [Festival Gloria notes, Pull up what we've written about Festival Gloria, Please open the notes for the Festival Gloria score., Find Festival Gloria and
      press Notes.]
  near_goals: [Slow River notes, Star Festival Gloria]
- name: notes-lark
  steps:
  - {action: click, target: Notes, row: The Lark Field}
  goals: [Open The Lark Field, Bring up the info on The Lark Field, 'Would you display the notes of The Lark Field?', Press Notes in the row of The Lark Field.]
  near_goals: [Open Salt Wind, Reserve The Lark Field]
- name: reserve-star
  steps:
  - {action: click, target: Reserve, row: Salt Wind}
  - {action: click, target: ★, row: Evening Hymn}
  goals: [Reserve Salt Wind and star Evening Hymn., Hold Salt Wind for us and make Evening Hymn a favourite, 'Please reserve Salt Wind, then add Evening Hymn to the
      favourites.', Click Reserve on Salt Wind and the star on Evening Hymn.]
  near_goals: [Reserve Salt Wind and Evening Hymn., Reserve Salt Wind and star Evening Bells.]
- name: two-reserve
  steps:
  - {action: click, target: Reserve, row: Winter Carol}
  - {action: scroll, target: Score shelf, value: end}
  - {action: click, target: Reserve, row: North Star}
  goals: [Reserve Winter Carol and North Star., Set aside both Winter Carol and North Star, 'Could you reserve Winter Carol and also North Star?', 'Click Reserve
      for Winter Carol, then for North Star.']
  near_goals: [Reserve Spring Carol and North Star., 'Reserve Winter Carol, North Star and Snow Psalm.']
- name: two-drags
  steps:
  - {action: click, target: Concert}
  - {action: drag, target: Sea Canon, to: Second half}
  - {action: drag, target: Winter Carol, to: Encore}
  goals: ['Sea Canon in the second half, Winter Carol as encore.', Sing Sea Canon after the interval and keep Winter Carol for the encore, Please move Sea Canon to
      the second half and Winter Carol to the encore., In Concert drag Sea Canon to Second half and Winter Carol to Encore.]
  near_goals: ['Sea Canon in the first half, Winter Carol as encore.', 'Sea Canon in the second half, Spring Carol as encore.']
- name: loan
  steps:
  - {action: click, target: Lend a set}
  - {action: type, target: Borrower, value: Oakmere Chorale}
  - {action: type, target: Copies, value: '28'}
  - {action: click, target: Record loan}
  goals: [Lend 28 copies to Oakmere Chorale., 'Oakmere Chorale is borrowing 28 copies, write it down', Please record a loan of 28 copies to Oakmere Chorale., 'Click
      Lend a set, type Oakmere Chorale as Borrower and 28 as Copies, click Record loan.']
  near_goals: [Lend 82 copies to Oakmere Chorale., 'Lend 28 copies to Oakmere Chorale, deposit paid.']
- name: loan-deposit
  steps:
  - {action: click, target: Lend a set}
  - {action: type, target: Borrower, value: Tarn Voices}
  - {action: type, target: Copies, value: '15'}
  - {action: check, target: Deposit paid, value: 'on'}
  - {action: click, target: Record loan}
  goals: ['Loan: Tarn Voices, 15 copies, deposit paid', 'Tarn Voices took 15 copies and have put their deposit down, log it', 'Would you record that we lent Tarn
      Voices 15 copies with the deposit paid?', 'Open Lend a set, enter Tarn Voices and 15, tick Deposit paid and press Record loan.']
  near_goals: ['Loan: Tarn Voices, 15 copies, no deposit', 'Loan: Fell Voices, 15 copies, deposit paid']
- name: folders
  steps:
  - {action: check, target: Select Evening Hymn, value: 'on'}
  - {action: check, target: Select Salt Wind, value: 'on'}
  - {action: check, target: Select Winter Carol, value: 'on'}
  - {action: click, target: Add to folders}
  goals: ['Add Evening Hymn, Salt Wind and Winter Carol to folders.', 'The singers'' binders need Evening Hymn, Salt Wind and Winter Carol', 'Please put three scores
      in the folders: Evening Hymn, Salt Wind, Winter Carol.', 'Tick Evening Hymn, Salt Wind and Winter Carol and click Add to folders.']
  near_goals: ['Add Evening Bells, Salt Wind and Winter Carol to folders.', 'Send Evening Hymn, Salt Wind and Winter Carol for repair.']
- name: search-repair
  steps:
  - {action: type, target: Find a title, value: Ferryman}
  - {action: check, target: Select The Ferryman, value: 'on'}
  - {action: click, target: Send for repair}
  goals: [Search Ferryman and send it for repair., Look up Ferryman and get that score mended, Please search for Ferryman and send the score you find for repair.,
    'Type Ferryman in Find a title, tick The Ferryman, click Send for repair.']
  near_goals: [Search Ferryman and add it to folders., Search Orchard and send it for repair.]
