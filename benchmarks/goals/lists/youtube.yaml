# Model-labelled. ../README.md has the format.
application: youtube
demonstrations:
- name: page 1
  kind: visit
  steps:
  - {action: wait}
  goals:
  - '-'
- name: page 2
  kind: visit
  steps:
  - {action: click, target: Account menu}
  - {action: click, target: Settings}
  goals:
  - '-'
- name: '3'
  kind: visit
  steps:
  - {action: click, target: '[k2oo]'}
  answer: '2'
  goals:
  - Remove <every all GameZone *videos*> from the history in my library. || 1 || -
  - Like <every the comedy or movie *videos* I watched recently>. || 4,5 || -
  - Save <every every *video* in my history with 2024 in its title> to Watch later. || 1,2 || -
  - Delete <every all *videos* in my history but the workout>. || 1,2,3,4,5 || -
  - How many <count *videos* about animals> are in my library's History section? || 3 || -
  - How many <count recently watched *videos* are not from Laugh Factory>? || 1,2,3,5,6 || -
  - Replay <one the longest *video* in my history>. || all || A+
  - Open <one the oldest *upload* among the videos I've watched>. || all || C-
  - Give a like to <one the least viewed *video* in my history>, it deserves more love. || all || B-
  - <which Which *video* in my history was published most recently>? || all || C+
  - Remove <every any watched *videos* with fewer than ~2 million~ views> from my history. || all || B-
  - How many <count *videos* in my history run ~30 minutes~ or longer>? || all || A+=
- name: '4'
  kind: visit
  steps:
  - {action: click, target: '[k2oo]'}
  answer: '3'
  goals:
  - Add <every all Tasty Kitchen *videos* in my library's Watch later> to the Recipes playlist. || 1,4 || -
  - I'm sick of the news. Remove <every every news *video*> from Watch later. || 2,5 || -
  - Like <every the *videos* on fashion or films that I saved to watch later>. || 3,6 || -
  - Queue <every all Watch later *videos* that aren't about food>. || 2,3,5,6 || -
  - How many <count *videos*> are waiting in Watch later? || all || -
  - Count <count the News Today *clips* in Watch later with "World" in the title>. || 5 || -
  - Start <one the longest *video* I saved for later>. || all || A+
  - Remove <one the *video* in Watch later that was uploaded earliest>. || all || C-
  - Play <one the most popular Tasty Kitchen *video* in Watch later>. || 1,4 || B+
  - <which Which news *video* in my Watch later is the shortest>? || 2,5 || A-
  - Like <every every Watch later *video* with more than ~3M~ views>. || all || B+
  - How many <count Watch later *videos* came out within the last ~5 months~>? || all || C+
- name: '5'
  kind: visit
  steps:
  - {action: click, target: '[k2oo]'}
  answer: '4'
  goals:
  - Put <every all the music *videos* I liked, guitar lessons included,> into a playlist named Tunes. || 2,5 || -
  - Unlike <every any gaming *videos* in my library's liked section>. || 4 || -
  - Save <every my liked *videos* from TechMaster Pro or Science Explained> to Watch later. || 1,6 || -
  - Queue <every each liked *video* that's not by Melody Hub>. || 1,3,4,6 || -
  - How many <count liked *videos* have "Compilation" in the title>? || 3,4 || -
  - how many <count *tutorials*> are among my liked videos || 5 || -
  - Play <one the shortest of my liked *videos*>. || all || A-
  - Share <one the newest Melody Hub *video* that I liked>. || 2,5 || C+
  - Open <one the liked *video* with the highest view count>. || all || B+
  - <which Which liked *video* has been viewed the least>? || all || B-
  - Unlike <every all *videos* in my likes that are older than ~3 months~>. || all || C-
  - How many <count liked *compilations* last longer than ~15 minutes~>? || 3,4 || A+
- name: '1'
  kind: visit
  steps:
  - {action: click, target: '[mske]'}
  answer: '2'
  goals:
  - Remove <every all the cooking *videos*> from Watch later. || 1,4 || -
  - Like <every every News Today *video* I saved for later>. || 2,5 || -
  - Clear <every the *videos* with 2024 in the title> out of my Watch later list, they're outdated. || 3,6,7 || -
  - Add <every my Watch later *videos* that aren't from Tasty Kitchen> to the queue. || 2,3,5,6,7 || -
  - How many <count *videos* in Watch later have a title starting with "Best">? || 1,7 || -
  - Count <count the Watch later *videos* from Laugh Factory or Fashion Forward>. || 3,7 || -
  - I only have a few minutes, play <one the shortest *video* in Watch later>. || all || B-
  - Share <one the most viewed *video* on my Watch later list>. || all || C+
  - Remove <one the oldest news *video*> from Watch later. || 2,5 || D-
  - <which Which *video* in my Watch later has the fewest views>? || all || C-
  - Drop <every all Watch later *videos* longer than ~20 minutes~>. || all || B+
  - How many <count *videos* saved for later were uploaded more than ~6 months~ ago>? || all || D-
- name: '2'
  kind: visit
  steps:
  - {action: click, target: '[qo6s]'}
  answer: '2'
  goals:
  - Unlike <every all the Melody Hub *videos* I've liked>. || 2,5 || -
  - Save <every every liked *video* that's a compilation> to Watch later. || 3,4 || -
  - Add <every my liked *videos* about travel or science> to a playlist called Learning. || 6,7 || -
  - Remove my like from <every all *videos* except the puppy one>. || 1,2,4,5,6,7 || -
  - How many <count *videos*> have I liked? || all || -
  - How many <count of my liked *videos* are product reviews>? || 1 || -
  - Play <one the longest *video* I've liked>. || all || B+
  - Share <one the most recently uploaded *video* in Liked videos>. || all || D+
  - Unlike <one the least watched Melody Hub *video* in my likes>. || 2,5 || C-
  - <which Which of my liked *videos* has the most views>? || all || C+
  - Queue up <every all liked *videos* with at least ~10M~ views>. || all || C+=
  - Count <count my liked *videos* that are under ~15 minutes~ long>. || all || B-
- name: '6'
  kind: visit
  steps:
  - {action: click, target: '[vm67]'}
  answer: '4'
  goals:
  - Remove <every all fitness *videos*> from this week's watch history. || 3 || -
  - Like <every every *video* I watched this week from DIY Crafts or Melody Hub>. || 5,6 || -
  - Erase <every the *videos* watched this week, other than the Tokyo one>, from my history. || 1,2,3,5,6 || -
  - Save <every this week's watched *videos* whose title starts with E> to Watch later. || 4,6 || -
  - How many <count *videos*> did I watch this week? || all || -
  - How many <count travel *videos*> are in this week's history? || 4 || -
  - Rewatch <one the shortest *video* from this week's history>. || all || A-
  - Share <one the most viewed *video* I watched this week>. || all || B+
  - Delete <one the oldest *upload* in this week's watch history>. || all || C-
  - <which Which *video* I watched this week is the longest>? || all || A+
  - Remove <every all *videos* in this week's history with under ~1M~ views>. || all || B-
  - Count <count the *videos* I saw this week that were posted in the past ~6 months~>. || all || C+
