# Model-labelled. README.md names the application.
application: reddit
demonstrations:
- name: '1'
  steps:
  - {action: click, target: Save, row: Apple announces}
  goals:
  - Save the post about Apple's M5 chip.
  - Bookmark tech_guru_99's r/technology post for later
  - keep the Apple M5 announcement in my saved list
  near_goals:
  - Hide the post about Apple's M5 chip.
  - Bookmark the post about the future of AI
- name: '3'
  steps:
  - {action: click, target: ofhq}
  goals:
  - Upvote "Tried to take a panoramic photo of my dog. Nailed it."
  - Give the dog panorama post a thumbs up
  - upvote nature_lover's meme in r/funny
  near_goals:
  - Downvote the panoramic dog photo post.
  - Upvote the post about the cat opening doors
- name: '4'
  steps:
  - {action: click, target: 'rounded hover gray transition colors text lucide arrow #4'}
  goals:
  - Downvote the GTA VI release date post.
  - Vote down the news about GTA VI
  - I don't believe that GTA VI date, give the post a downvote
  near_goals:
  - Upvote the GTA VI release date post.
  - Report the GTA VI news
- name: '6'
  steps:
  - {action: click, target: '4'}
  - {action: click, target: Mark all as read}
  goals:
  - Mark all notifications as read.
  - Clear the unread badge on my bell
  - Open notifications and click Mark all as read
  near_goals:
  - Turn off notifications.
  - Mark all my messages as read
- name: '7'
  steps:
  - {action: click, target: r/science, row: Xeddit Feeds}
  - {action: click, target: Joined}
  goals:
  - Leave r/science.
  - Unsubscribe from the science community
  - I don't want to be a member of r/science any more
  near_goals:
  - Join r/science.
  - Unsubscribe from the programming community
- name: '8'
  steps:
  - {action: click, target: flex items center hover rounded transition colors lucide, row: 31.9k}
  - {action: click, target: Report}
  goals:
  - Report the panoramic dog photo post.
  - Flag nature_lover's r/funny meme to the moderators
  - report the dog panorama
  near_goals:
  - Hide the panoramic dog photo post.
  - Flag the cat post to the moderators
- name: '9'
  steps:
  - {action: click, target: 'Award #5'}
  - {action: click, target: Gold}
  goals:
  - Give a Gold award to the dark matter post.
  - Gild the new research on dark matter
  - Spend 500 coins on gold for astro_nerd's dark matter post
  near_goals:
  - Give a Platinum award to the dark matter post.
  - Gild the study on reading fiction
- name: '10'
  steps:
  - {action: click, target: r/AskReddit · Posted by u/history_buff about 12 hours ago 🥇}
  - {action: click, target: hover text lucide arrow big, row: 2.1k}
  goals:
  - Upvote the "Start investing early" comment on the advice post in r/AskReddit.
  - In history_buff's AskReddit thread, vote up the tip about investing early
  - open the 10-years-ago advice thread and upvote code_monkey's comment
  near_goals:
  - Downvote the "Start investing early" comment on the advice post.
  - In the advice thread, vote up the tip about learning to cook
- name: '11'
  steps:
  - {action: click, target: r/AskReddit · Posted by u/history_buff about 12 hours ago 🥇}
  - {action: click, target: Save, row: 1.8k}
  goals:
  - Save the "Learn to cook" comment on the AskReddit advice post.
  - Bookmark pixel_artist's tip in history_buff's advice thread
  - keep the cooking comment from the advice thread in my saved items
  near_goals:
  - Save the AskReddit advice post.
  - Upvote the cooking comment in the advice thread
- name: '12'
  steps:
  - {action: click, target: r/AskReddit · Posted by u/history_buff about 12 hours ago 🥇}
  - {action: click, target: hover text lucide arrow big down, row: '522'}
  goals:
  - Downvote debate_champion's comment on the AskReddit advice post.
  - In the advice thread, vote down the reply about disposable income
  - That "This assumes you have disposable income" reply under the advice post deserves a downvote
  near_goals:
  - Upvote debate_champion's comment on the advice post.
  - Report the disposable income reply in the advice thread
- name: '13'
  steps:
  - {action: click, target: 'Award #3'}
  - {action: click, target: Wholesome}
  goals:
  - Give the Wholesome award to the post about the cat opening doors.
  - The door-opening cat deserves a wholesome seal
  - 'award pixel_artist''s cat post: Wholesome'
  near_goals:
  - Give the Hugz award to the cat post.
  - The dog panorama deserves a Wholesome award
- name: '14'
  steps:
  - {action: click, target: Create Community}
  - {action: type, target: community_name, value: sourdough_lab}
  - {action: type, target: Tell people what your community is about, value: 'Starters, crumb shots and bake logs'}
  - {action: click, target: Create Community}
  goals:
  - Create a community "sourdough_lab" with the description "Starters, crumb shots and bake logs".
  - 'Start a subreddit called sourdough_lab, about: Starters, crumb shots and bake logs'
  - new sub r/sourdough_lab — "Starters, crumb shots and bake logs"
  near_goals:
  - Create a post "sourdough_lab" with the text "Starters, crumb shots and bake logs".
  - Start a subreddit sourdough_lab with no description
- name: '15'
  steps:
  - {action: click, target: Create Community}
  - {action: type, target: community_name, value: TinyBalconies}
  - {action: click, target: Create Community}
  goals:
  - Create a community named TinyBalconies.
  - Start my own subreddit, "TinyBalconies"
  - Click Create Community, enter TinyBalconies and confirm.
  near_goals:
  - Join the TinyBalconies community.
  - Start a subreddit TinyBalconies described as "Small-space gardening"
- name: '16'
  steps:
  - {action: click, target: Create}
  - {action: select, target: Create a post, value: r/programming}
  - {action: type, target: Title, value: 'Is TDD worth it on small teams?'}
  - {action: type, target: Text (optional), value: We are three devs and short on time.}
  - {action: click, target: 'Post #2'}
  goals:
  - Create a post in r/programming titled "Is TDD worth it on small teams?" with the text "We are three devs and short on time."
  - 'Ask the programming sub: Is TDD worth it on small teams? Body: We are three devs and short on time.'
  - New r/programming thread, "Is TDD worth it on small teams?", saying "We are three devs and short on time."
  near_goals:
  - Post "Is TDD worth it on small teams?" in r/technology with the text "We are three devs and short on time."
  - Post in r/programming with title "We are three devs and short on time." and body "Is TDD worth it on small teams?"
- name: '17'
  steps:
  - {action: click, target: Create}
  - {action: select, target: Create a post, value: r/science}
  - {action: click, target: Link}
  - {action: type, target: Title, value: New coral survey published}
  - {action: type, target: Url, value: 'https://example.org/coral'}
  - {action: click, target: 'Post #2'}
  goals:
  - Create a link post in r/science titled "New coral survey published" with the URL https://example.org/coral.
  - Share https://example.org/coral with the science community as New coral survey published
  - 'submit link to r/science: New coral survey published, https://example.org/coral'
  near_goals:
  - Create a link post in r/funny titled "New coral survey published" with https://example.org/coral.
  - Share https://example.org/coral in r/science as "New coral survey published", marked NSFW
- name: '18'
  steps:
  - {action: click, target: Create}
  - {action: select, target: Create a post, value: r/gaming}
  - {action: type, target: Title, value: That ending broke me}
  - {action: click, target: Spoiler}
  - {action: click, target: 'Post #2'}
  goals:
  - Post "That ending broke me" in r/gaming, marked as a spoiler.
  - Start a gaming thread called That ending broke me with a spoiler warning
  - r/gaming, title That ending broke me, spoiler tag on, post it
  near_goals:
  - Post "That ending broke me" in r/gaming, marked NSFW.
  - Comment "That ending broke me" on the Elden Ring post
- name: '19'
  steps:
  - {action: click, target: Create}
  - {action: type, target: Title, value: My SSD died after a month}
  - {action: click, target: Hardware}
  - {action: click, target: 'Post #2'}
  goals:
  - Create a post in r/technology titled "My SSD died after a month" with the Hardware flair.
  - Tell the technology sub My SSD died after a month, flaired as hardware
  - 'new r/technology post under Hardware: "My SSD died after a month"'
  near_goals:
  - Post "My SSD died after a month" in r/technology with the Software flair.
  - Post My SSD died after a month in r/gaming under Hardware
- name: '20'
  steps:
  - {action: click, target: r/gaming · Posted by u/nature_lover about 1 hour ago 🥇}
  - {action: type, target: 'What are your thoughts?', value: Booking the week off already}
  - {action: click, target: Comment}
  goals:
  - Comment "Booking the week off already" on the GTA VI post.
  - 'Under the GTA VI release news, write: Booking the week off already'
  - reply to nature_lover's gaming post with "Booking the week off already"
  near_goals:
  - Comment "Booking the week off already" on the Elden Ring post.
  - Make a post in r/gaming titled Booking the week off already
- name: '21'
  steps:
  - {action: click, target: r/science · Posted by u/astro_nerd about 10 hours ago 🥇}
  - {action: type, target: 'What are your thoughts?', value: 'Has this been peer reviewed?'}
  - {action: click, target: Comment}
  goals:
  - Comment "Has this been peer reviewed?" on the dark matter post.
  - 'Ask under astro_nerd''s science post: Has this been peer reviewed?'
  - Open the dark matter research thread, type "Has this been peer reviewed?" and click Comment.
  near_goals:
  - Comment "Has this been peer reviewed?" on the reading fiction study.
  - 'Message astro_nerd privately: Has this been peer reviewed?'
- name: '22'
  steps:
  - {action: click, target: r/AskReddit · Posted by u/history_buff about 12 hours ago 🥇}
  - {action: click, target: Reply, row: 1.8k}
  - {action: type, target: What are your thoughts, row: Learn to cook, value: 'Any beginner recipes?'}
  - {action: click, target: 'Reply #7'}
  goals:
  - Reply "Any beginner recipes?" to pixel_artist's comment on the AskReddit advice post.
  - 'In the advice thread, answer the learn-to-cook tip with: Any beginner recipes?'
  - ask "Any beginner recipes?" under the cooking comment in history_buff's AskReddit thread
  near_goals:
  - Leave a top-level comment "Any beginner recipes?" on the advice post.
  - Reply Any beginner recipes? to code_monkey in the advice thread
- name: '23'
  steps:
  - {action: click, target: ofhq}
  - {action: click, target: Save, row: 31.9k}
  goals:
  - Upvote and save the panoramic dog photo post.
  - 'Love the dog panorama: vote it up and bookmark it'
  - nature_lover's r/funny meme — upvote + save
  near_goals:
  - Upvote and hide the panoramic dog photo post.
  - Just upvote the dog panorama
- name: '24'
  steps:
  - {action: click, target: Save, row: Why Rust}
  - {action: click, target: Hide, row: panoramic}
  goals:
  - Save the Rust post and hide the panoramic dog photo post.
  - Bookmark code_monkey's article on Rust, and take the dog panorama off my feed
  - save Why Rust..., hide the dog meme
  near_goals:
  - Hide the Rust post and save the panoramic dog photo post.
  - Bookmark the Rust article and report the dog panorama
- name: '25'
  steps:
  - {action: click, target: r/funny, row: Xeddit Feeds}
  - {action: click, target: Joined}
  - {action: click, target: r/gaming}
  - {action: click, target: Joined}
  goals:
  - Leave r/funny and r/gaming.
  - Unsubscribe me from the funny and gaming subs
  - Too many distractions. Quit both r/gaming and r/funny.
  near_goals:
  - Leave r/funny and r/science.
  - Unsubscribe from r/funny only
- name: '27'
  kind: compares
  steps:
  - {action: click, target: r/gaming, row: Xeddit Feeds}
  - {action: click, target: Save, row: 40.5k}
  goals:
  - Save the highest-scoring post in r/gaming.
  - Bookmark whichever gaming post has the most votes
  - 'r/gaming''s top-voted post: save it'
  near_goals:
  - Save the lowest-scoring post in r/gaming.
  - Upvote the gaming post with the most votes
- name: '28'
  steps:
  - {action: click, target: 'Award #4'}
  - {action: click, target: Silver}
  goals:
  - Give a Silver award to the post about the future of AI.
  - Award silver to astro_nerd's AI and work thread
  - silver for "The future of AI is here"
  near_goals:
  - Give a Gold award to the future of AI post.
  - Award silver to the Apple M5 post
- name: '29'
  kind: compares
  steps:
  - {action: click, target: r/programming}
  - {action: click, target: 'rounded hover gray transition colors text lucide arrow #1'}
  goals:
  - Upvote the post with the highest score in r/programming.
  - Add my upvote to the most popular programming post
  - in r/programming, vote up whichever has the most points
  near_goals:
  - Upvote the post with the lowest score in r/programming.
  - Downvote the most popular programming post
- name: '30'
  kind: compares
  steps:
  - {action: click, target: r/science, row: Xeddit Feeds}
  - {action: click, target: Save, row: 5.5k}
  goals:
  - Save the post with the fewest votes in r/science.
  - Bookmark the least popular science post
  - lowest-scored post of r/science, save it
  near_goals:
  - Save the post with the most votes in r/science.
  - Hide the least popular science post
- name: '32'
  kind: every
  steps:
  - {action: click, target: r/funny, row: Xeddit Feeds}
  - {action: click, target: Save, row: 31.9k}
  - {action: click, target: Save}
  goals:
  - Save every post in r/funny.
  - Bookmark all that's been posted to the funny sub
  - go to r/funny and save each post there
  near_goals:
  - Upvote every post in r/funny.
  - Bookmark all the posts in r/science
- name: '33'
  kind: visit
  steps:
  - {action: click, target: 'redditor_42 redditor_42 12,370 karma'}
  - {action: click, target: My Profile}
  - {action: click, target: Saved}
  goals:
  - Open the Saved tab of my profile.
  - Show me what I've bookmarked
  - my saved stuff
  near_goals:
  - Open the Comments tab of my profile.
  - Unsave everything I've bookmarked
- name: '34'
  kind: visit
  steps:
  - {action: type, target: Search Xeddit, value: quantum}
  - {action: press, target: Search Xeddit, value: Enter}
  goals:
  - Search for quantum.
  - Find posts that mention quantum
  - anything on here about quantum? run a search
  near_goals:
  - Search for "dark matter".
  - Create a community called quantum
- name: '35'
  kind: visit
  steps:
  - {action: click, target: Rising}
  goals:
  - Sort the home feed by Rising.
  - Show posts that are gaining traction
  - switch feed to rising
  near_goals:
  - Sort the home feed by Top.
  - Show the newest posts first
- name: '36'
  kind: question
  steps:
  - {action: click, target: r/programming}
  goals:
  - How many members does r/programming have?
  - How big is the programming community?
  - r/programming subscriber count
  answer: 5.2m
- name: '37'
  kind: question
  steps:
  - {action: click, target: 'redditor_42 redditor_42 12,370 karma'}
  - {action: click, target: My Profile}
  goals:
  - What is my comment karma?
  - How much karma have I earned from comments?
  - check my profile for comment karma
  answer: 8.9k
- name: '38'
  kind: visit
  steps:
  - {action: click, target: Compact view}
  goals:
  - Switch to Compact view.
  - Show the feed in its densest layout
  - compact feed please
  near_goals:
  - Switch to Classic view.
  - Show the feed as cards
- name: '39'
  kind: visit
  steps:
  - {action: click, target: r/AskReddit · Posted by u/history_buff about 12 hours ago 🥇}
  - {action: click, target: Best}
  - {action: click, target: Controversial}
  goals:
  - Sort the comments on the AskReddit advice post by Controversial.
  - Show the most divisive replies first in history_buff's advice thread
  - open the advice thread, change Best to Controversial
  near_goals:
  - Sort the comments on the advice post by Old.
  - Show the newest replies first in the advice thread
