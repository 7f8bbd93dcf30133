# Model-labelled. README.md names the application.
application: notion
demonstrations:
- name: '1'
  steps:
  - {action: click, target: Remove from favorites}
  goals:
  - Remove Getting Started from favorites.
  - Unstar the welcome page I'm on
  - I don't need Getting Started pinned in Favorites
  near_goals:
  - Delete the Getting Started page.
  - Unfavorite Personal Home
- name: '2'
  steps:
  - {action: click, target: 🗺️ Product Roadmap}
  - {action: click, target: Add to favorites}
  goals:
  - Add Product Roadmap to favorites.
  - Star the roadmap
  - I open the roadmap daily, so favorite it
  near_goals:
  - Duplicate Product Roadmap.
  - Star the Team Wiki
- name: '3'
  steps:
  - {action: hover, target: 📚 Team Wiki}
  - {action: click, target: hover gray rounded lucide ellipsis, row: Team Wiki}
  - {action: click, target: Duplicate}
  goals:
  - Duplicate the Team Wiki page.
  - Make a copy of our wiki
  - In the sidebar, open Team Wiki's menu and click Duplicate.
  near_goals:
  - Delete Team Wiki.
  - Make a copy of Project Specs
- name: '4'
  steps:
  - {action: hover, target: 📑 Project Specs}
  - {action: click, target: hover gray rounded lucide ellipsis, row: 📑}
  - {action: click, target: Delete}
  goals:
  - Delete the Project Specs page.
  - Send the specs to the trash
  - Project Specs is obsolete, bin it
  near_goals:
  - Rename Project Specs to Old Specs.
  - Trash the Reading Tracker
- name: '6'
  steps:
  - {action: click, target: Settings & Members}
  - {action: click, target: Dark}
  goals:
  - Set the appearance to Dark.
  - Switch to dark mode
  - The screen's too bright, use the dark theme
  near_goals:
  - Use the Light theme.
  - Make the theme follow my system
- name: '7'
  steps:
  - {action: click, target: Settings & Members}
  - {action: click, target: large}
  goals:
  - Set the font size to large.
  - Make the text bigger
  - large font please
  near_goals:
  - Set the font size to small.
  - Switch to dark mode
- name: '8'
  steps:
  - {action: click, target: Settings & Members}
  - {action: click, target: Notifications}
  - {action: click, target: blue rounded full relative transition colors white absolute, row: Desktop notifications}
  goals:
  - Turn off Desktop notifications.
  - Stop the pop-up alerts on my computer
  - 'Settings > Notifications: desktop off'
  near_goals:
  - Turn off Mobile push notifications.
  - Enable desktop alerts
- name: '9'
  steps:
  - {action: click, target: Settings & Members}
  - {action: click, target: Notifications}
  - {action: click, target: rounded full relative transition colors gray white absolute}
  goals:
  - Turn on Email notifications.
  - Mail me about important changes
  - I'd like updates by email too
  near_goals:
  - Turn off Email notifications.
  - Turn on mobile push
- name: '10'
  steps:
  - {action: click, target: Settings & Members}
  - {action: click, target: General}
  - {action: click, target: 🌍}
  goals:
  - Change the workspace icon to 🌍.
  - Use the globe as our workspace's emoji
  - 'workspace icon: earth'
  near_goals:
  - Change the workspace icon to 🔥.
  - Give the Getting Started page a globe icon
- name: '11'
  steps:
  - {action: click, target: Templates}
  - {action: click, target: Use this template, row: 🐛}
  goals:
  - Create a page from the Bug Report template.
  - Start a new bug write-up using the ready-made layout
  - Open Templates and use Bug Report
  near_goals:
  - Create a page from the Project Brief template.
  - Delete the Bug Report template
- name: '12'
  steps:
  - {action: click, target: Templates}
  - {action: click, target: Use this template, row: 📅}
  goals:
  - Use the Weekly Planner template.
  - Set me up a templated page for planning my week
  - new weekly planner from template
  near_goals:
  - Use the Meeting Notes template.
  - Create a blank page
- name: '13'
  steps:
  - {action: click, target: 'cursor pointer flex shrink border rounded items center #2'}
  goals:
  - Check the to-do "Create a new page from the sidebar".
  - Tick off the item about making a new page
  - In Getting Started, mark the second to-do done
  near_goals:
  - Check the to-do "Try dragging blocks to reorder them".
  - Create a new page from the sidebar.
- name: '14'
  steps:
  - {action: click, target: 📚 Reading Tracker}
  - {action: click, target: Want to Read}
  - {action: click, target: Reading, row: 📕}
  goals:
  - Set The Martian's status to Reading in Reading Tracker.
  - I've started the Andy Weir book, update my tracker
  - The Martian -> Reading
  near_goals:
  - Mark The Martian as Finished.
  - Set Dune to Reading
- name: '15'
  steps:
  - {action: click, target: 📚 Reading Tracker}
  - {action: click, target: '- #1'}
  - {action: click, target: ⭐⭐⭐⭐, row: 📙}
  goals:
  - Rate "Thinking, Fast and Slow" four stars.
  - Give the Kahneman book 4 stars
  - In my reading tracker, the book I'm currently reading gets a rating of four
  near_goals:
  - Rate "Thinking, Fast and Slow" five stars.
  - Give The Martian 4 stars
- name: '16'
  steps:
  - {action: click, target: 📚 Reading Tracker}
  - {action: click, target: Andy Weir}
  - {action: type, target: full white border blue rounded text gray outline, value: Andrew Weir}
  - {action: press, target: full white border blue rounded text gray outline, value: Enter}
  goals:
  - Change the author of The Martian to "Andrew Weir".
  - In my book list, Andy Weir should read Andrew Weir
  - 'Reading Tracker, The Martian, author: Andrew Weir'
  near_goals:
  - Rename the book The Martian to "Andrew Weir".
  - Set Dune's author to Andrew Weir
- name: '17'
  steps:
  - {action: click, target: Comments}
  - {action: type, target: Add a comment..., value: 'Can we add a video tour?'}
  - {action: click, target: Comment}
  goals:
  - Comment "Can we add a video tour?" on Getting Started.
  - 'Ask in this page''s comments: Can we add a video tour?'
  - Leave the remark "Can we add a video tour?" on the welcome page
  near_goals:
  - Comment "Can we add a video tour?" on Team Wiki.
  - Add a to-do "Can we add a video tour?" to Getting Started
- name: '18'
  steps:
  - {action: click, target: 📑 Project Specs}
  - {action: click, target: Comments}
  - {action: type, target: Add a comment..., value: Ready for review}
  - {action: click, target: Comment}
  goals:
  - Add the comment "Ready for review" to Project Specs.
  - 'Let people know with a comment on the specs: Ready for review'
  - specs page, comment Ready for review
  near_goals:
  - Rename Project Specs to "Ready for review".
  - Comment Ready for review on the roadmap
- name: '20'
  steps:
  - {action: click, target: Settings & Members}
  - {action: click, target: Account}
  - {action: type, target: Preferred name, value: Sarah C. Lin}
  - {action: click, target: Preferences}
  goals:
  - Change my preferred name to "Sarah C. Lin".
  - I want to appear as Sarah C. Lin
  - 'Account name: Sarah C. Lin'
  near_goals:
  - Rename the workspace to "Sarah C. Lin".
  - Change my name to Sarah Lin-Chen
- name: '21'
  steps:
  - {action: click, target: Settings & Members}
  - {action: click, target: General}
  - {action: type, target: Workspace name, value: Northwind HQ}
  - {action: click, target: Preferences}
  goals:
  - Change the workspace name to "Northwind HQ".
  - Call this whole workspace Northwind HQ
  - We rebranded, so Sarah's Workspace becomes Northwind HQ
  near_goals:
  - Rename this page to "Northwind HQ".
  - Create a teamspace called Northwind HQ
- name: '22'
  steps:
  - {action: type, target: Untitled, value: Start Here}
  goals:
  - Rename Getting Started to "Start Here".
  - Retitle the page I'm on as Start Here
  - The intro page's title should be Start Here
  near_goals:
  - Create a page called "Start Here".
  - Rename Personal Home to Start Here
- name: '23'
  steps:
  - {action: click, target: New Page}
  - {action: type, target: Untitled, value: Offsite Ideas}
  goals:
  - Create a new page titled "Offsite Ideas".
  - I need a blank page for Offsite Ideas
  - Click New Page and name it Offsite Ideas
  near_goals:
  - Rename Getting Started to "Offsite Ideas".
  - Add Offsite Ideas as a card on the roadmap
- name: '24'
  steps:
  - {action: type, target: Add a caption..., value: Our office view}
  goals:
  - Set the image caption on Getting Started to "Our office view".
  - The text under the picture should say Our office view
  - 'recaption the photo: Our office view'
  near_goals:
  - Change the quote to "Our office view".
  - Title the page Our office view
- name: '25'
  steps:
  - {action: click, target: Settings & Members}
  - {action: click, target: Dark}
  - {action: click, target: Notifications}
  - {action: click, target: blue rounded full relative transition colors white absolute, row: Mobile push notifications}
  goals:
  - Switch to Dark appearance and turn off Mobile push notifications.
  - Go dark mode and stop alerts on my phone
  - No mobile pushes, and a dark theme
  near_goals:
  - Switch to Dark and turn off Desktop notifications.
  - Use the light theme and stop alerts on my phone
- name: '26'
  steps:
  - {action: click, target: Remove from favorites}
  - {action: click, target: 📚 Reading Tracker}
  - {action: click, target: Add to favorites}
  goals:
  - Remove Getting Started from favorites and add Reading Tracker.
  - Star my book tracker in place of the welcome page
  - 'Favorites: Getting Started out, Reading Tracker in'
  near_goals:
  - Favorite Reading Tracker and keep Getting Started there too.
  - Swap Personal Home for Reading Tracker in favorites
- name: '27'
  kind: compares
  steps:
  - {action: click, target: 📚 Reading Tracker}
  - {action: click, target: ⭐⭐⭐⭐⭐}
  - {action: click, target: ⭐⭐⭐}
  goals:
  - Change the highest-rated book's rating to three stars.
  - Knock my top-rated read down to 3 stars
  - The only five-star book should get three
  near_goals:
  - Give the book I finished first three stars.
  - Change the highest-rated book to two stars
- name: '28'
  kind: compares
  steps:
  - {action: click, target: 📚 Reading Tracker}
  - {action: click, target: Finished, row: 📓}
  - {action: click, target: Reading, row: Steve Jobs}
  goals:
  - Set the book with the earliest Date Finished to Reading.
  - I'm rereading the book I finished longest ago, change its status
  - 'Oldest finished book: back to Reading'
  near_goals:
  - Set the most recently finished book to Reading.
  - Mark the book I finished first as Want to Read
- name: '29'
  kind: compares
  steps:
  - {action: click, target: 🗺️ Product Roadmap}
  - {action: click, target: 📊 Analytics Setup 📅 2024-12-10 Low}
  - {action: click, target: lucide ellipsis}
  - {action: click, target: Delete}
  goals:
  - Delete the roadmap item with the latest due date.
  - Trash the lowest-priority card on the roadmap
  - Whatever is due last in Product Roadmap, remove it
  near_goals:
  - Delete the roadmap item due first.
  - Duplicate the lowest-priority roadmap card
- name: '30'
  kind: compares
  steps:
  - {action: click, target: 🗺️ Product Roadmap}
  - {action: click, target: 📝 Q1 Planning 👤 1 items 📅 2024-10-15 High}
  goals:
  - Open the roadmap item with the earliest date.
  - Show me the roadmap card that's due first
  - Go into whichever Product Roadmap entry has the oldest deadline
  near_goals:
  - Open the roadmap item with the latest date.
  - Delete the roadmap card that's due first
- name: '31'
  kind: visit
  steps:
  - {action: click, target: 📚 Reading Tracker}
  - {action: click, target: Gallery View}
  goals:
  - Open Reading Tracker in Gallery View.
  - Show my books as a gallery
  - reading tracker, gallery tab
  near_goals:
  - Open Product Roadmap in Table View.
  - Add a new gallery view to Reading Tracker
- name: '32'
  kind: visit
  steps:
  - {action: click, target: Trash}
  goals:
  - Open the Trash.
  - Show deleted pages
  - What's in the bin? Open it
  near_goals:
  - Empty the Trash.
  - Open Updates
- name: '33'
  kind: question
  steps:
  - {action: click, target: 📚 Reading Tracker}
  goals:
  - How many books are Finished in Reading Tracker?
  - How many of my tracked books have I completed
  answer: '3'
- name: '34'
  kind: question
  steps:
  - {action: click, target: 🗺️ Product Roadmap}
  goals:
  - What is the priority of User Testing on the roadmap?
  - How important is the user testing card rated
  answer: Medium
