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
  - Save tech_guru_99's post "Apple announces M5 chip".
  - Bookmark the M5 chip announcement so I can read it later.
  - Add the r/technology story on Apple's new chip to my saved posts.
  near_goals:
  - Hide the post about Apple's M5 chip.
  - Bookmark the post about the future of AI
  - Hide tech_guru_99's post "Apple announces M5 chip".
  - Bookmark the GTA VI announcement so I can read it later.
  - Remove the r/technology story on Apple's new chip from my saved posts.
- name: '3'
  steps:
  - {action: click, target: ofhq}
  goals:
  - Upvote "Tried to take a panoramic photo of my dog. Nailed it."
  - Give the dog panorama post a thumbs up
  - upvote nature_lover's meme in r/funny
  - Give an upvote to nature_lover's panoramic photo post in r/funny.
  - The panoramic photo meme made me laugh, so vote it up.
  - Vote up the post that begins "Tried to take a panoramic photo".
  near_goals:
  - Downvote the panoramic dog photo post.
  - Upvote the post about the cat opening doors
  - Give a downvote to nature_lover's panoramic photo post in r/funny.
  - The door-opening cat meme made me laugh, so vote it up.
  - Vote up the top comment on the post that begins "Tried to take a panoramic photo".
- name: '4'
  steps:
  - {action: click, target: 'rounded hover gray transition colors text lucide arrow #4'}
  goals:
  - Downvote the GTA VI release date post.
  - Vote down the news about GTA VI
  - I don't believe that GTA VI date, give the post a downvote
  - Give a downvote to "GTA VI release date officially confirmed".
  - I am tired of the hype, so vote the GTA VI post down.
  - Vote against the post confirming when GTA VI comes out.
  near_goals:
  - Upvote the GTA VI release date post.
  - Report the GTA VI news
  - Give an upvote to "GTA VI release date officially confirmed".
  - I am tired of the hype, so vote the M5 chip post down.
  - Report the post confirming when GTA VI comes out.
- name: '6'
  steps:
  - {action: click, target: '4'}
  - {action: click, target: Mark all as read}
  goals:
  - Mark all notifications as read.
  - Clear the unread badge on my bell
  - Open notifications and click Mark all as read
  - Open my notifications and mark all as read.
  - I have seen my alerts already, so flag every one as read.
  - Set all of my unread notifications to read.
  near_goals:
  - Turn off notifications.
  - Mark all my messages as read
  - Open my notifications and mark all as unread.
  - I have seen my alerts already, so delete every one.
  - Set only the first of my unread notifications to read.
- name: '7'
  steps:
  - {action: click, target: r/science, row: Xeddit Feeds}
  - {action: click, target: Joined}
  goals:
  - Leave r/science.
  - Unsubscribe from the science community
  - I don't want to be a member of r/science any more
  - Please leave the science community.
  - Unsubscribe me from r/science.
  - My feed is too busy, so end my membership of the science subreddit.
  near_goals:
  - Join r/science.
  - Unsubscribe from the programming community
  - Please join the science community.
  - Unsubscribe me from r/technology.
  - My feed is too busy, so end my membership of the science and gaming subreddits.
- name: '8'
  steps:
  - {action: click, target: flex items center hover rounded transition colors lucide, row: 31.9k}
  - {action: click, target: Report}
  goals:
  - Report the panoramic dog photo post.
  - Flag nature_lover's r/funny meme to the moderators
  - report the dog panorama
  - Report nature_lover's panoramic photo post in r/funny.
  - Flag the panoramic photo meme for the moderators.
  - It breaks the rules, so report the post "Tried to take a panoramic photo".
  near_goals:
  - Hide the panoramic dog photo post.
  - Flag the cat post to the moderators
  - Hide nature_lover's panoramic photo post in r/funny.
  - Flag the dark matter article for the moderators.
  - It breaks the rules, so report and downvote the post "Tried to take a panoramic photo".
- name: '9'
  steps:
  - {action: click, target: 'Award #5'}
  - {action: click, target: Gold}
  goals:
  - Give a Gold award to the dark matter post.
  - Gild the new research on dark matter
  - Spend 500 coins on gold for astro_nerd's dark matter post
  - Award Gold to the post about new dark matter research.
  - Spend 500 coins on a gold medal for the dark matter post.
  - Reward the post "New research suggests dark matter may interact" with Gold.
  near_goals:
  - Give a Platinum award to the dark matter post.
  - Gild the study on reading fiction
  - Award Silver to the post about new dark matter research.
  - Spend 500 coins on a gold medal for the future of AI post.
  - Reward the first comment on "New research suggests dark matter may interact" with Gold.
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
  - In history_buff's AskReddit thread, save the comment with 1.8k points.
  - Bookmark the 1.8k-point comment under the AskReddit post for later.
  - Open the AskReddit post and add its 1.8k comment to my saved items.
  near_goals:
  - Save the AskReddit advice post.
  - Upvote the cooking comment in the advice thread
  - In history_buff's AskReddit thread, save the comment with 522 points.
  - Upvote the 1.8k-point comment under the AskReddit post for later.
  - Open the AskReddit post and remove its 1.8k comment from my saved items.
- name: '12'
  steps:
  - {action: click, target: r/AskReddit · Posted by u/history_buff about 12 hours ago 🥇}
  - {action: click, target: hover text lucide arrow big down, row: '522'}
  goals:
  - Downvote debate_champion's comment on the AskReddit advice post.
  - In the advice thread, vote down the reply about disposable income
  - That "This assumes you have disposable income" reply under the advice post deserves a downvote
  - In the AskReddit thread, downvote the comment that starts "This assumes you have disposable income".
  - Vote down the remark about disposable income under history_buff's post.
  - I disagree with the disposable income comment on AskReddit, so give it a downvote.
  near_goals:
  - Upvote debate_champion's comment on the advice post.
  - Report the disposable income reply in the advice thread
  - In the AskReddit thread, upvote the comment that starts "This assumes you have disposable income".
  - Vote down the remark about learning to cook under history_buff's post.
  - I disagree with the disposable income comment on AskReddit, so give it a reply.
- name: '13'
  steps:
  - {action: click, target: 'Award #3'}
  - {action: click, target: Wholesome}
  goals:
  - Give the Wholesome award to the post about the cat opening doors.
  - The door-opening cat deserves a wholesome seal
  - 'award pixel_artist''s cat post: Wholesome'
  - Award Wholesome to "My cat figured out how to open doors".
  - The door-opening cat post is adorable, so send it a Wholesome award.
  - Spend 125 coins on the Wholesome badge for the cat post.
  near_goals:
  - Give the Hugz award to the cat post.
  - The dog panorama deserves a Wholesome award
  - Award Gold to "My cat figured out how to open doors".
  - The panoramic dog post is adorable, so send it a Wholesome award.
  - Spend 125 coins on the Wholesome badge for the cat post, and save it.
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
  - Create the community r/sourdough_lab and describe it as "Starters, crumb shots and bake logs".
  - Start a subreddit described as 'Starters, crumb shots and bake logs' under the name sourdough_lab.
  - 'Bakers need a home, so set up a forum named sourdough_lab with the blurb: Starters, crumb shots and bake logs'
  near_goals:
  - Create a post "sourdough_lab" with the text "Starters, crumb shots and bake logs".
  - Start a subreddit sourdough_lab with no description
  - Create the community r/sourdough_club and describe it as "Starters, crumb shots and bake logs".
  - Start a subreddit described as 'Starters, crumb shots and bake tips' under the name sourdough_lab.
  - 'Bakers need a home, so set up a post named sourdough_lab with the blurb: Starters, crumb shots and bake logs'
- name: '15'
  steps:
  - {action: click, target: Create Community}
  - {action: type, target: community_name, value: TinyBalconies}
  - {action: click, target: Create Community}
  goals:
  - Create a community named TinyBalconies.
  - Start my own subreddit, "TinyBalconies"
  - Click Create Community, enter TinyBalconies and confirm.
  - Create a new community and call it "TinyBalconies".
  - Start the subreddit r/TinyBalconies.
  - Set up a forum named 'TinyBalconies' with no description.
  near_goals:
  - Join the TinyBalconies community.
  - Start a subreddit TinyBalconies described as "Small-space gardening"
  - Create a new community and call it "TinyGardens".
  - Leave the subreddit r/TinyBalconies.
  - Set up a forum named 'TinyBalconies' with the description 'Small outdoor spaces'.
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
  - Post to r/programming with the title "Is TDD worth it on small teams?" and the text "We are three devs and short on time."
  - Ask the programming subreddit 'Is TDD worth it on small teams?', adding 'We are three devs and short on time.' as the body.
  - Start a thread in r/programming whose body is "We are three devs and short on time." and whose heading is "Is TDD worth it on small teams?"
  near_goals:
  - Post "Is TDD worth it on small teams?" in r/technology with the text "We are three devs and short on time."
  - Post in r/programming with title "We are three devs and short on time." and body "Is TDD worth it on small teams?"
  - Post to r/technology with the title "Is TDD worth it on small teams?" and the text "We are three devs and short on time."
  - Ask the programming subreddit 'Is TDD worth it on small teams?', adding 'We are four devs and short on time.' as the body.
  - Start a thread in r/programming whose heading is "We are three devs and short on time." and whose body is "Is TDD worth it on small teams?"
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
  - Post the link https://example.org/coral to r/science with the title "New coral survey published".
  - Submit 'New coral survey published' to the science subreddit as a link post pointing to https://example.org/coral.
  - Share https://example.org/coral with the science community under the heading New coral survey published.
  near_goals:
  - Create a link post in r/funny titled "New coral survey published" with https://example.org/coral.
  - Share https://example.org/coral in r/science as "New coral survey published", marked NSFW
  - Post the link https://example.org/reef to r/science with the title "New coral survey published".
  - Submit 'New coral survey published' to the science subreddit as an image post pointing to https://example.org/coral.
  - Share https://example.org/coral with the gaming community under the heading New coral survey published.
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
  - Create a post with the Hardware flair and the title "My SSD died after a month".
  - Submit 'My SSD died after a month' to r/technology, tagged Hardware.
  - Start a Hardware-flaired thread called My SSD died after a month, with no body text.
  near_goals:
  - Post "My SSD died after a month" in r/technology with the Software flair.
  - Post My SSD died after a month in r/gaming under Hardware
  - Create a post with the Software flair and the title "My SSD died after a month".
  - Submit 'My SSD died after a week' to r/technology, tagged Hardware.
  - Start a Hardware-flaired thread called My SSD died after a month, with the body text "Any advice?"
- name: '20'
  steps:
  - {action: click, target: r/gaming · Posted by u/nature_lover about 1 hour ago 🥇}
  - {action: type, target: 'What are your thoughts?', value: Booking the week off already}
  - {action: click, target: Comment}
  goals:
  - Comment "Booking the week off already" on the GTA VI post.
  - 'Under the GTA VI release news, write: Booking the week off already'
  - reply to nature_lover's gaming post with "Booking the week off already"
  - Add the comment "Booking the week off already" to the GTA VI release date post.
  - Under nature_lover's r/gaming post, write 'Booking the week off already'.
  - 'I can''t wait for GTA VI, so respond to that post with: Booking the week off already'
  near_goals:
  - Comment "Booking the week off already" on the Elden Ring post.
  - Make a post in r/gaming titled Booking the week off already
  - Add the comment "Booking the day off already" to the GTA VI release date post.
  - Under nature_lover's r/funny post, write 'Booking the week off already'.
  - 'I can''t wait for GTA VI, so upvote and respond to that post with: Booking the week off already'
- name: '21'
  steps:
  - {action: click, target: r/science · Posted by u/astro_nerd about 10 hours ago 🥇}
  - {action: type, target: 'What are your thoughts?', value: 'Has this been peer reviewed?'}
  - {action: click, target: Comment}
  goals:
  - Comment "Has this been peer reviewed?" on the dark matter post.
  - 'Ask under astro_nerd''s science post: Has this been peer reviewed?'
  - Open the dark matter research thread, type "Has this been peer reviewed?" and click Comment.
  - On the post about dark matter research, comment "Has this been peer reviewed?"
  - Ask 'Has this been peer reviewed?' in a comment on astro_nerd's r/science post.
  - 'I am sceptical, so respond to the dark matter thread with: Has this been peer reviewed?'
  near_goals:
  - Comment "Has this been peer reviewed?" on the reading fiction study.
  - 'Message astro_nerd privately: Has this been peer reviewed?'
  - On the post about the M5 chip, comment "Has this been peer reviewed?"
  - Ask 'Has this been peer reviewed?' in a private message about astro_nerd's r/science post.
  - 'I am sceptical, so respond to the dark matter thread with: Has this been replicated?'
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
  - In the AskReddit thread, reply to pixel_artist with "Any beginner recipes?"
  - Answer the "Learn to cook" comment with 'Any beginner recipes?'
  - Write Any beginner recipes? as a response to the cooking tip under history_buff's post.
  near_goals:
  - Leave a top-level comment "Any beginner recipes?" on the advice post.
  - Reply Any beginner recipes? to code_monkey in the advice thread
  - In the AskReddit thread, reply to debate_champion with "Any beginner recipes?"
  - Answer the "Learn to cook" comment with 'Any vegan recipes?'
  - Write Any beginner recipes? as a top-level comment under history_buff's post.
- name: '23'
  steps:
  - {action: click, target: ofhq}
  - {action: click, target: Save, row: 31.9k}
  goals:
  - Upvote and save the panoramic dog photo post.
  - 'Love the dog panorama: vote it up and bookmark it'
  - nature_lover's r/funny meme — upvote + save
  - Save nature_lover's panoramic photo post and upvote it too.
  - Vote up the panoramic photo meme in r/funny, then bookmark it.
  - I loved "Tried to take a panoramic photo", so give it an upvote and keep it in my saved posts.
  near_goals:
  - Upvote and hide the panoramic dog photo post.
  - Just upvote the dog panorama
  - Save nature_lover's panoramic photo post and downvote it too.
  - Vote up the panoramic photo meme in r/funny, then hide it.
  - I loved "My cat figured out how to open doors", so give it an upvote and keep it in my saved posts.
- name: '24'
  steps:
  - {action: click, target: Save, row: Why Rust}
  - {action: click, target: Hide, row: panoramic}
  goals:
  - Save the Rust post and hide the panoramic dog photo post.
  - Bookmark code_monkey's article on Rust, and take the dog panorama off my feed
  - save Why Rust..., hide the dog meme
  - Hide the panoramic photo post and save code_monkey's post about Rust.
  - Bookmark the Rust article, and get nature_lover's r/funny meme out of my feed.
  - Keep "Why Rust is becoming the favorite" in my saved posts and stop showing me the panoramic photo one.
  near_goals:
  - Hide the Rust post and save the panoramic dog photo post.
  - Bookmark the Rust article and report the dog panorama
  - Save the panoramic photo post and hide code_monkey's post about Rust.
  - Upvote the Rust article, and get nature_lover's r/funny meme out of my feed.
  - Keep "Apple announces M5 chip" in my saved posts and stop showing me the panoramic photo one.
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
  - Award Silver to "The future of AI is here".
  - Spend 100 coins on a silver medal for the future of AI post.
  - The post on AI's future deserves recognition, so send it Silver.
  near_goals:
  - Give a Gold award to the future of AI post.
  - Award silver to the Apple M5 post
  - Award Gold to "The future of AI is here".
  - Spend 100 coins on a silver medal for the dark matter post.
  - The post on AI's future deserves recognition, so send it Silver and an upvote.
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
  - Go to My Profile and switch to Saved.
  - Show me the things I have bookmarked.
  - Bring up the saved items on my profile.
  near_goals:
  - Open the Comments tab of my profile.
  - Unsave everything I've bookmarked
  - Go to My Profile and switch to Comments.
  - Show me the things I have hidden.
  - Clear out the saved items on my profile.
- name: '34'
  kind: visit
  steps:
  - {action: type, target: Search Xeddit, value: quantum}
  - {action: press, target: Search Xeddit, value: Enter}
  goals:
  - Search for quantum.
  - Find posts that mention quantum
  - anything on here about quantum? run a search
  - Search Xeddit for "quantum".
  - Look up posts that mention quantum.
  - Show me the results for 'quantum'.
  near_goals:
  - Search for "dark matter".
  - Create a community called quantum
  - Search Xeddit for "quasar".
  - Save posts that mention quantum.
  - Show me the results for 'quantum', sorted by newest.
- name: '35'
  kind: visit
  steps:
  - {action: click, target: Rising}
  goals:
  - Sort the home feed by Rising.
  - Show posts that are gaining traction
  - switch feed to rising
  - Switch the feed's sort order to Rising.
  - Show me the rising posts on the front page.
  - I want to see what is gaining traction, so order the home posts by Rising.
  near_goals:
  - Sort the home feed by Top.
  - Show the newest posts first
  - Switch the feed's sort order to Top.
  - Show me the rising posts in r/science.
  - I want to see what is gaining traction, so order the home posts by Rising and use compact view.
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
  - Show the feed in Compact view.
  - Turn on the compact layout so more posts fit on the screen.
  - Change the post list to compact mode.
  near_goals:
  - Switch to Classic view.
  - Show the feed as cards
  - Show the feed in Card view.
  - Turn on the compact layout and dark mode so more posts fit on the screen.
  - Change the post list out of compact mode.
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
  - Open the AskReddit post and change the comment sort from Best to Controversial.
  - Show the most controversial comments first on history_buff's thread.
  - Order the replies to the r/AskReddit post by Controversial.
  near_goals:
  - Sort the comments on the advice post by Old.
  - Show the newest replies first in the advice thread
  - Open the AskReddit post and change the comment sort from Best to New.
  - Show the most controversial comments first on astro_nerd's thread.
  - Order the posts in r/AskReddit by Controversial.
