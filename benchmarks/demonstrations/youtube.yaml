# Model-labelled. README.md names the application.
application: youtube
demonstrations:
- name: '1'
  steps:
  - {action: click, target: Best Chocolate Cake}
  - {action: click, target: 170K}
  goals:
  - Like "Best Chocolate Cake Recipe Ever!".
  - Give the chocolate cake video a thumbs up
  - Loved Tasty Kitchen's cake recipe, like it
  - Add "Best Chocolate Cake Recipe Ever!" to my liked videos.
  - Give Tasty Kitchen's chocolate cake video a thumbs up.
  - The chocolate cake recipe turned out great, so like that video.
  near_goals:
  - Dislike "Best Chocolate Cake Recipe Ever!".
  - Give the pasta masterclass a thumbs up
  - Add "Best Chocolate Cake Recipe Ever!" to Watch later.
  - Give Tasty Kitchen's chocolate cake video a thumbs down.
  - The carrot cake recipe turned out great, so like that video.
- name: '2'
  steps:
  - {action: click, target: How Black Holes}
  - {action: click, target: action button lucide thumbs down}
  goals:
  - Dislike "How Black Holes Work".
  - Thumbs down on the black hole video
  - Open How Black Holes Work and click the thumbs-down button
  - Leave a dislike on the video How Black Holes Work.
  - Give Science Explained's black hole video a thumbs down.
  - I found the video about black holes confusing, so downvote it.
  near_goals:
  - Like "How Black Holes Work".
  - Report the black hole video
  - Leave a like on the video How Black Holes Work.
  - Give Science Explained's quantum physics video a thumbs down.
  - I found the video about black holes confusing, so report it.
- name: '3'
  steps:
  - {action: click, target: How Black Holes}
  - {action: click, target: Subscribed}
  goals:
  - Unsubscribe from Science Explained.
  - Stop following the channel that made the black holes video
  - I'm done with Science Explained, drop the subscription
  - Please unsubscribe me from the Science Explained channel.
  - Stop following the channel that made "How Black Holes Work".
  - I don't watch Science Explained any more, so cancel my subscription to it.
  near_goals:
  - Subscribe to Science Explained.
  - Stop following Tasty Kitchen
  - Please subscribe me to the Science Explained channel.
  - Stop following the channel that made "Easy Paper Crafts".
  - I don't watch Science Explained any more, so cancel my subscription to it and clear my history.
- name: '4'
  steps:
  - {action: click, target: Easy Paper Crafts}
  - {action: click, target: Subscribe}
  goals:
  - Subscribe to DIY Crafts.
  - Follow the channel behind Easy Paper Crafts
  - I want DIY Crafts in my subscriptions
  - Subscribe me to the channel "DIY Crafts".
  - Follow the creator of the Easy Paper Crafts video.
  - I want more of their uploads, so add DIY Crafts to my subscriptions.
  near_goals:
  - Unsubscribe from DIY Crafts.
  - Follow the Auto Reviews channel
  - Unsubscribe me from the channel "DIY Crafts".
  - Block the creator of the Easy Paper Crafts video.
  - I want more of their uploads, so add Tasty Kitchen to my subscriptions.
- name: '5'
  steps:
  - {action: click, target: Yoga for Beginners}
  - {action: click, target: Save}
  - {action: check, target: Workout Routines, value: 'off'}
  goals:
  - Remove "Yoga for Beginners" from the Workout Routines playlist.
  - Take the yoga video out of my workout list
  - Workout Routines shouldn't include the beginners' yoga any more
  - In the Workout Routines playlist, remove the video Yoga for Beginners.
  - Take FitLife Daily's beginner yoga video out of my Workout Routines list.
  - I've outgrown "Yoga for Beginners", so drop it from my workout playlist.
  near_goals:
  - Add "Yoga for Beginners" to the Workout Routines playlist.
  - Take the HIIT video out of my workout list
  - In the Workout Routines playlist, add the video Yoga for Beginners.
  - Take FitLife Daily's beginner yoga video out of my Watch later list.
  - I've outgrown "Pilates for Beginners", so drop it from my workout playlist.
- name: '6'
  steps:
  - {action: click, target: Cats Being Funny}
  - {action: click, target: Save}
  - {action: check, target: Favorite Tech Videos, value: 'on'}
  goals:
  - Save "Cats Being Funny" to Favorite Tech Videos.
  - Put the funny cats clip in my tech favourites playlist
  - Open Cats Being Funny, click Save and tick Favorite Tech Videos
  - Save the video Cats Being Funny to my "Favorite Tech Videos" playlist.
  - Put Pet Paradise's funny cats video into Favorite Tech Videos.
  - My Favorite Tech Videos list should also include 'Cats Being Funny'.
  near_goals:
  - Save "Cats Being Funny" to Funny Videos.
  - Put the puppies compilation in my tech favourites playlist
  - Save the video Cats Being Funny to my "Workout Routines" playlist.
  - Put Pet Paradise's funny dogs video into Favorite Tech Videos.
  - My Favorite Tech Videos list should no longer include 'Cats Being Funny'.
- name: '7'
  steps:
  - {action: click, target: Best Chocolate Cake}
  - {action: click, target: Save}
  - {action: check, target: Cooking Inspiration, value: 'off'}
  goals:
  - Remove "Best Chocolate Cake Recipe Ever!" from Cooking Inspiration.
  - Drop the cake video from my cooking playlist
  - unsave the chocolate cake recipe from Cooking Inspiration
  near_goals:
  - Remove "Best Chocolate Cake Recipe Ever!" from Watch later.
  - Delete my cooking playlist
- name: '8'
  steps:
  - {action: click, target: Watch later}
  - {action: hover, target: World News}
  - {action: click, target: More options}
  - {action: click, target: Remove from Watch later}
  goals:
  - Remove "World News Update" from Watch later.
  - The world news video is stale, take it off my watch later list
  - 'watch later: drop World News Update'
  - Open Watch later and remove World News Update.
  - I've seen the News Today video, so take it off my Watch later list.
  - Drop the fifth video from Watch later.
  near_goals:
  - Remove "World News Update" from my history.
  - Take the tech conference video off my watch later list
  - Open Liked videos and remove World News Update.
  - I've seen the News Today video, so move it to the top of my Watch later list.
  - Drop the second video from Watch later.
- name: '9'
  steps:
  - {action: click, target: Watch later}
  - {action: click, target: Remove all}
  - {action: click, target: Remove all}
  goals:
  - Remove all videos from Watch later.
  - Empty my watch later queue
  - I'll never get to those saved-for-later videos, clear the lot
  - Clear my Watch later list.
  - I'll never get to them, so delete every video saved in Watch later.
  - Please empty the Watch later playlist.
  near_goals:
  - Clear all watch history.
  - Play everything in my watch later queue
  - Clear my watch history.
  - I'll never get to them, so delete the first video saved in Watch later.
  - Please shuffle the Watch later playlist.
- name: '10'
  steps:
  - {action: click, target: History}
  - {action: hover, target: Easy Paper}
  - {action: click, target: Remove from history}
  goals:
  - Remove "Easy Paper Crafts" from my watch history.
  - Erase the record that I watched the paper crafts video
  - 'history: delete Easy Paper Crafts'
  near_goals:
  - Remove "Exploring Tokyo Japan" from my watch history.
  - Erase my whole viewing history
- name: '11'
  steps:
  - {action: click, target: History}
  - {action: click, target: Clear all watch history}
  - {action: click, target: Clear history}
  goals:
  - Clear all watch history.
  - Wipe the record of everything I've watched
  - Go to History, clear it all and confirm
  - Go to History and clear my whole watch history.
  - Erase the record of every video I have watched.
  - Someone else will use this account, so wipe my viewing history.
  near_goals:
  - Clear my search history.
  - Pause my watch history
  - Go to History and clear my whole search history.
  - Erase the record of the last video I have watched.
  - Someone else will use this account, so pause my viewing history.
- name: '12'
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: Mark all as read}
  goals:
  - Mark all notifications as read.
  - Clear the unread count on the bell
  - I've seen my alerts, set them all to read
  - Open Notifications and mark them all as read.
  - Set every one of my alerts to read.
  - I've seen all my notifications, so flag them as read.
  near_goals:
  - Turn off all notifications.
  - Mark only the GameZone notification read
  - Open Notifications and mark them all as unread.
  - Set the first one of my alerts to read.
  - I've seen all my notifications, so delete them.
- name: '13'
  steps:
  - {action: click, target: Account menu}
  - {action: click, target: Settings}
  - {action: check, target: Automatically play the next suggested video, value: 'off'}
  goals:
  - Turn off Autoplay next video in Settings.
  - Don't start another video automatically
  - autoplay off
  - Disable the "Autoplay next video" setting.
  - Stop the next suggested video from playing automatically.
  - I keep falling asleep to videos, so switch autoplay off.
  near_goals:
  - Turn on Autoplay next video.
  - Turn off captions
  - Enable the "Autoplay next video" setting.
  - Stop the captions from showing automatically.
  - I keep falling asleep to videos, so switch autoplay and watch history off.
- name: '14'
  steps:
  - {action: click, target: Account menu}
  - {action: click, target: Settings}
  - {action: check, target: Display captions on all videos, value: 'on'}
  goals:
  - Turn on Always show captions.
  - I want subtitles on every video
  - In settings enable captions by default
  - In Settings, enable "Always show captions".
  - I want subtitles displayed on every video.
  - I often watch muted, so make captions appear all the time.
  near_goals:
  - Turn off Always show captions.
  - Set my subtitles language to Spanish
  - In Settings, disable "Always show captions".
  - I want annotations displayed on every video.
  - I often watch muted, so make captions appear all the time, in German.
- name: '15'
  steps:
  - {action: click, target: Account menu}
  - {action: click, target: Settings}
  - {action: check, target: Light, value: 'on'}
  goals:
  - Set the theme to Light.
  - Get me out of dark mode and into the light one
  - light appearance please
  - In Settings, choose the Light theme.
  - Switch the site's appearance to light mode.
  - It's bright in here, so use the light colour scheme.
  near_goals:
  - Set the theme to System.
  - Switch to dark mode
  - In Settings, choose the System theme.
  - Switch the site's appearance from light to dark mode.
  - It's bright in here, so use the light colour scheme and turn on captions.
- name: '16'
  steps:
  - {action: click, target: Account menu}
  - {action: click, target: Settings}
  - {action: select, target: Language, value: German}
  goals:
  - Change the language to German.
  - I'd like the site in German
  - 'Settings > General > Language: German'
  - Set Language to German in my settings.
  - I'd like the site's language to be German.
  - I'm practising my German, so switch the interface to it.
  near_goals:
  - Change the subtitles language to German.
  - I'd like the site in French
  - Set Language to French in my settings.
  - I'd like the site's location to be Germany.
  - I'm practising my German, so search for videos in it.
- name: '17'
  steps:
  - {action: click, target: Account menu}
  - {action: click, target: Settings}
  - {action: check, target: Notify when someone replies to your comment, value: 'off'}
  goals:
  - Turn off Comment replies notifications.
  - Don't alert me when somebody answers my comments
  - mute reply notifications
  - Disable the Comment replies notification setting.
  - Stop notifying me when someone replies to my comments.
  - I don't want alerts about replies to my comments any more.
  near_goals:
  - Turn off Channel activity notifications.
  - Alert me when somebody answers my comments
  - Enable the Comment replies notification setting.
  - Stop notifying me when someone uploads a new video.
  - I don't want alerts about replies to my comments or recommended videos any more.
- name: '18'
  steps:
  - {action: click, target: Best Chocolate Cake}
  - {action: type, target: Add a comment..., value: 'Can I use oil instead of butter?'}
  - {action: click, target: Comment}
  goals:
  - Comment "Can I use oil instead of butter?" on Best Chocolate Cake Recipe Ever!
  - 'Ask under the chocolate cake video: Can I use oil instead of butter?'
  - Post 'Can I use oil instead of butter?' on Tasty Kitchen's cake recipe
  - Add the comment "Can I use oil instead of butter?" to the video Best Chocolate Cake Recipe Ever!
  - 'Under Tasty Kitchen''s chocolate cake video, ask: ''Can I use oil instead of butter?'''
  - Post "Can I use oil instead of butter?" as a new comment on the chocolate cake recipe.
  near_goals:
  - Comment "Can I use oil instead of butter?" on Italian Pasta Masterclass.
  - Reply Can I use oil instead of butter? to the top comment on the cake video
  - Add the comment "Can I use butter instead of oil?" to the video Best Chocolate Cake Recipe Ever!
  - 'Under Tasty Kitchen''s banana bread video, ask: ''Can I use oil instead of butter?'''
  - Post "Can I use oil instead of butter?" as a reply to Daniel Thomas's comment on the chocolate cake recipe.
- name: '19'
  steps:
  - {action: click, target: Exploring Tokyo}
  - {action: type, target: Add a comment..., value: Adding this to my itinerary}
  - {action: click, target: Comment}
  goals:
  - Comment "Adding this to my itinerary" on Exploring Tokyo Japan.
  - Under the Tokyo travel video, write Adding this to my itinerary
  - 'Tokyo video, new comment: Adding this to my itinerary'
  - On the video "Exploring Tokyo Japan", leave the comment "Adding this to my itinerary".
  - Write 'Adding this to my itinerary' under the Tokyo video by Wanderlust Adventures.
  - I'm planning a trip, so post Adding this to my itinerary on the Tokyo video.
  near_goals:
  - Comment "Adding this to my itinerary" on Backpacking Through Europe.
  - Like the Tokyo video and comment Adding this to my itinerary
  - On the video "Exploring Kyoto Japan", leave the comment "Adding this to my itinerary".
  - Write 'Adding this to my wishlist' under the Tokyo video by Wanderlust Adventures.
  - I'm planning a trip, so post Adding this to my itinerary on the Tokyo video and like it.
- name: '20'
  steps:
  - {action: click, target: Piano Basics}
  - {action: click, target: Save}
  - {action: click, target: Create new playlist}
  - {action: type, target: Playlist name, value: Music practice}
  - {action: select, target: 5 videos • Public, value: Private}
  - {action: click, target: Create}
  goals:
  - Save Piano Basics Tutorial to a new private playlist "Music practice".
  - Start a playlist only I can see, Music practice, with the piano tutorial in it
  - From the piano basics video create playlist Music practice, visibility Private
  - Create a new Private playlist named "Music practice" with the video Piano Basics Tutorial in it.
  - Put Melody Hub's piano tutorial in a new playlist, Music practice, that only I can see.
  - Start a private list called 'Music practice' from the Piano Basics video.
  near_goals:
  - Save Piano Basics Tutorial to a new public playlist "Music practice".
  - Start a private playlist Music practice with the guitar tutorial in it
  - Create a new Public playlist named "Music practice" with the video Piano Basics Tutorial in it.
  - Put Melody Hub's guitar tutorial in a new playlist, Music practice, that only I can see.
  - Start a private list called 'Music lessons' from the Piano Basics video.
- name: '21'
  steps:
  - {action: click, target: Account menu}
  - {action: click, target: Settings}
  - {action: check, target: Remember videos you watch to improve recommendations, value: 'off'}
  - {action: check, target: Remember your searches to improve recommendations, value: 'off'}
  goals:
  - Turn off Keep watch history and Keep search history.
  - Stop remembering what I watch and what I search for
  - 'privacy: pause both histories'
  - In Settings, disable both "Keep search history" and "Keep watch history".
  - Stop remembering the videos I watch and the things I search for.
  - For privacy, pause my watch history and my search history.
  near_goals:
  - Clear my watch history and search history.
  - Stop remembering my searches but keep tracking what I watch
  - In Settings, enable both "Keep search history" and "Keep watch history".
  - Stop remembering the videos I watch, but keep remembering the things I search for.
  - For privacy, erase my watch history and my search history.
- name: '22'
  steps:
  - {action: click, target: Account menu}
  - {action: click, target: Settings}
  - {action: check, target: Notify about videos you might like, value: 'off'}
  - {action: check, target: System, value: 'on'}
  goals:
  - Turn off Recommended videos notifications and set the theme to System.
  - Match my device's theme, and stop alerting me about videos I might like
  - 'settings: recommendation alerts off, system theme'
  - Choose the System theme and disable notifications for Recommended videos.
  - Stop alerting me about videos I might like, and make the appearance follow my system.
  - I want recommendation notifications switched off and the theme matched to my device's setting.
  near_goals:
  - Turn off Subscriptions notifications and set the theme to System.
  - Use the light theme, and stop alerting me about videos I might like
  - Choose the Dark theme and disable notifications for Recommended videos.
  - Stop alerting me about replies to my comments, and make the appearance follow my system.
  - I want recommendation notifications switched on and the theme matched to my device's setting.
- name: '23'
  steps:
  - {action: click, target: Learn Python}
  - {action: click, target: action button lucide thumbs down}
  - {action: type, target: Add a comment..., value: Too fast for beginners}
  - {action: click, target: Comment}
  goals:
  - Dislike "Learn Python in 60 Minutes" and comment "Too fast for beginners".
  - Thumbs down the Python lesson and say Too fast for beginners
  - On Learn Academy's Python video leave a dislike plus the comment 'Too fast for beginners'
  - Comment "Too fast for beginners" on Learn Python in 60 Minutes and dislike the video.
  - Give Learn Academy's Python video a thumbs down, then write 'Too fast for beginners' under it.
  - I couldn't keep up with the 60-minute Python course, so downvote it and post Too fast for beginners.
  near_goals:
  - Like "Learn Python in 60 Minutes" and comment "Too fast for beginners".
  - Thumbs down the web development course and say Too fast for beginners
  - Comment "Too fast for beginners" on Learn Python in 60 Minutes and like the video.
  - Give Learn Academy's Python video a thumbs down, then write 'Too slow for beginners' under it.
  - I couldn't keep up with the 60-minute JavaScript course, so downvote it and post Too fast for beginners.
- name: '24'
  kind: compares
  steps:
  - {action: click, target: Watch later}
  - {action: hover, target: Best Comedy Sketches}
  - {action: click, target: More options}
  - {action: click, target: Remove from Watch later}
  goals:
  - Remove the longest video from Watch later.
  - I've no time for the lengthiest thing in my watch later list, drop it
  - Take the most viewed video off Watch later
  near_goals:
  - Remove the shortest video from Watch later.
  - Play the longest video in my watch later list
- name: '25'
  kind: compares
  steps:
  - {action: click, target: Watch later}
  - {action: hover, target: Spring Fashion}
  - {action: click, target: More options}
  - {action: click, target: Remove from Watch later}
  goals:
  - Remove the video with the fewest views from Watch later.
  - Drop the least popular of my watch later videos
  - 'watch later: delete the least viewed one'
  near_goals:
  - Remove the video with the most views from Watch later.
  - Drop the shortest of my watch later videos
- name: '26'
  kind: compares
  steps:
  - {action: click, target: History}
  - {action: hover, target: Stand Up Comedy}
  - {action: click, target: Remove from history}
  goals:
  - Remove the longest video from my watch history.
  - Erase the one video over 40 minutes from my history
  - Of everything I've watched, delete the entry with the greatest running time
  near_goals:
  - Remove the shortest video from my watch history.
  - Remove the longest video from Watch later
- name: '27'
  kind: every
  steps:
  - {action: click, target: Watch later}
  - {action: hover, target: Best Chocolate}
  - {action: click, target: More options}
  - {action: click, target: Remove from Watch later}
  - {action: hover, target: 5 Minute Breakfast}
  - {action: click, target: More options}
  - {action: click, target: Remove from Watch later}
  goals:
  - Remove all Tasty Kitchen videos from Watch later.
  - Take everything under ten minutes off my watch later list
  - Clear the cooking videos out of Watch later
  near_goals:
  - Remove all News Today videos from Watch later.
  - Take everything over ten minutes off my watch later list
- name: '28'
  kind: visit
  steps:
  - {action: type, target: Search, value: origami}
  - {action: press, target: 'Search #1', value: Enter}
  goals:
  - Search for "origami".
  - Find me some origami videos
  - look up origami
  - Search for videos about origami.
  - Look up "origami" and show me the results.
  - I want to learn paper folding, so find 'origami' videos.
  near_goals:
  - Search my watch history for "origami".
  - Find me some knitting videos
  - Search for videos about pottery.
  - Look up "origami" and like the first result.
  - I want to learn paper folding, so subscribe to 'origami' channels.
- name: '29'
  kind: visit
  steps:
  - {action: click, target: Cooking}
  goals:
  - Filter the home page by Cooking.
  - Show only cooking videos in my feed
  - Click the Cooking chip
  - Choose the Cooking category on the home page.
  - Show only cooking videos in my feed.
  - I need dinner ideas, so narrow the home feed to Cooking.
  near_goals:
  - Open my Cooking Inspiration playlist.
  - Show only fitness videos in my feed
  - Choose the Gaming category on the home page.
  - Hide all cooking videos in my feed.
  - I need dinner ideas, so narrow my watch history to Cooking.
- name: '30'
  kind: visit
  steps:
  - {action: click, target: Library}
  - {action: click, target: Workout Routines}
  goals:
  - Open the Workout Routines playlist.
  - Show me my exercise playlist
  - Library, then Workout Routines
  - From my Library, open the playlist "Workout Routines".
  - Show me what is in my workout playlist.
  - Pull up my private Workout Routines list.
  near_goals:
  - Delete the Workout Routines playlist.
  - Show me my programming playlist
  - From my Library, delete the playlist "Workout Routines".
  - Show me what is in my tech playlist.
  - Pull up my private Workout Routines list and make it public.
- name: '31'
  kind: question
  steps:
  - {action: click, target: Watch later}
  goals:
  - How many videos are in Watch later?
  - Count the videos I've saved to watch later
  answer: '7'
- name: '32'
  kind: question
  steps:
  - {action: click, target: How Black Holes}
  goals:
  - How many subscribers does Science Explained have?
  - How big is the following of the channel behind How Black Holes Work?
  answer: 2.1M
- name: '33'
  kind: visit
  steps:
  - {action: click, target: Liked videos}
  goals:
  - Open Liked videos.
  - Show what I've given a thumbs up
  - my likes
  - Go to my Liked videos page.
  - Show me the videos I gave a thumbs up.
  - I'd like to browse everything I have liked.
  near_goals:
  - Open Watch later.
  - Unlike all my liked videos
  - Go to my Watch later page.
  - Show me the videos I gave a thumbs down.
  - I'd like to clear everything I have liked.
