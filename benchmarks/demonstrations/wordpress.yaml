# Model-labelled. README.md names the application.
application: wordpress
demonstrations:
- name: '1'
  steps:
  - {action: hover, target: Posts}
  - {action: click, target: Categories}
  - {action: type, target: Name, value: Herbs}
  - {action: select, target: Parent Category, value: Vegetables}
  - {action: click, target: Add New Category}
  goals:
  - Add the category "Herbs" with Vegetables as its parent.
  - Make a Herbs subcategory under Vegetables
  - new post category Herbs, nested in Vegetables
  near_goals:
  - Make a Herbs subcategory under Fruit
  - Add "Herbs" as a top-level category.
- name: '2'
  steps:
  - {action: hover, target: Posts}
  - {action: click, target: Categories}
  - {action: type, target: Name, value: Wildlife}
  - {action: type, target: Slug, value: garden-wildlife}
  - {action: type, target: Description, value: 'Birds, bees and hedgehogs'}
  - {action: click, target: Add New Category}
  goals:
  - Add a category named "Wildlife" with slug "garden-wildlife" and description "Birds, bees and hedgehogs".
  - I'd like a Wildlife category, described as Birds, bees and hedgehogs, with garden-wildlife in its URL
  - 'Category: Wildlife. Slug: garden-wildlife. Description: Birds, bees and hedgehogs. Create it.'
  near_goals:
  - Add a tag named "Wildlife" with slug "garden-wildlife" and description "Birds, bees and hedgehogs".
  - I'd like a Wildlife category under Projects, described as Birds, bees and hedgehogs, with garden-wildlife in its URL
- name: '3'
  steps:
  - {action: hover, target: Posts}
  - {action: click, target: Tags}
  - {action: type, target: Name, value: greenhouse}
  - {action: click, target: Add New Tag}
  goals:
  - Add a new tag "greenhouse".
  - Create a greenhouse tag for posts
  - Under Posts > Tags, enter greenhouse as the name and add it.
  near_goals:
  - Add a new category "greenhouse".
  - Tag the garlic post with greenhouse
- name: '4'
  steps:
  - {action: hover, target: Posts}
  - {action: click, target: Categories}
  - {action: check, target: Select Soil, value: 'on'}
  - {action: select, target: 'Select bulk action #1', value: Delete}
  - {action: click, target: 'Apply #1'}
  goals:
  - Delete the Soil category.
  - We no longer file posts under Soil, get rid of that category
  - remove category "Soil"
  near_goals:
  - Delete the Fruit category.
  - Trash the posts in the Soil category
- name: '5'
  steps:
  - {action: click, target: Posts}
  - {action: check, target: Select When to Plant Garlic, value: 'on'}
  - {action: select, target: 'Select bulk action #1', value: Move to Trash}
  - {action: click, target: 'Apply #1'}
  goals:
  - Move "When to Plant Garlic" to the Trash.
  - Bin Priya's garlic article
  - The garlic post is out of date, delete it.
  near_goals:
  - Turn "When to Plant Garlic" back into a draft.
  - Bin the tomato article
- name: '6'
  steps:
  - {action: click, target: Posts}
  - {action: check, target: Select Hello world!, value: 'on'}
  - {action: check, target: Select Pruning Apple Trees, value: 'on'}
  - {action: select, target: 'Select bulk action #1', value: Move to Trash}
  - {action: click, target: 'Apply #1'}
  goals:
  - Move the posts "Hello world!" and "Pruning Apple Trees" to the Trash.
  - Delete the apple pruning article along with the hello world one
  - 'trash two posts: Hello world!, Pruning Apple Trees'
  near_goals:
  - Move the post "Hello world!" to the Trash.
  - Delete the garlic article along with the hello world one
- name: '7'
  steps:
  - {action: click, target: Comments 3 Comments in moderation}
  - {action: check, target: Select comment, row: reader6@example.org, value: 'on'}
  - {action: select, target: 'Select bulk action #1', value: Approve}
  - {action: click, target: 'Apply #1'}
  goals:
  - Approve Helen Park's comment on "Building a Raised Bed".
  - Let Helen's comment on the raised bed post go live
  - approve the comment from reader6@example.org
  near_goals:
  - Approve Helen Park's comment on "Open Day Report".
  - Mark Helen's comment on the raised bed post as spam
- name: '8'
  steps:
  - {action: click, target: Comments 3 Comments in moderation}
  - {action: check, target: Select comment, row: reader2@example.org, value: 'on'}
  - {action: select, target: 'Select bulk action #1', value: Mark as spam}
  - {action: click, target: 'Apply #1'}
  goals:
  - Mark Lucy Brandt's comment on "Pruning Apple Trees" as spam.
  - What Lucy wrote under the apple pruning post is junk, flag it as spam
  - spam the comment by reader2@example.org
  near_goals:
  - Unapprove Lucy Brandt's comment on "Pruning Apple Trees".
  - spam the comment by reader1@example.org
- name: '9'
  kind: every
  steps:
  - {action: click, target: Comments 3 Comments in moderation}
  - {action: check, target: Select comment, row: reader0@example.org, value: 'on'}
  - {action: check, target: Select comment, row: reader6@example.org, value: 'on'}
  - {action: check, target: Select comment, row: reader9@example.org, value: 'on'}
  - {action: select, target: 'Select bulk action #1', value: Approve}
  - {action: click, target: 'Apply #1'}
  goals:
  - Approve all pending comments.
  - Publish every comment that is waiting for moderation
  - Clear the moderation queue by approving everything in it.
  near_goals:
  - Trash all pending comments.
  - Approve just the pending comment on the tomato post
- name: '10'
  steps:
  - {action: click, target: Users}
  - {action: check, target: Select grace, value: 'on'}
  - {action: select, target: 'Change role to… #1', value: Editor}
  - {action: click, target: 'Change #1'}
  goals:
  - Change grace's role to Editor.
  - Promote Grace Okafor to editor
  - Our only contributor should become an Editor.
  near_goals:
  - Promote Grace Okafor to administrator
  - Change tomas's role to Editor.
- name: '11'
  steps:
  - {action: click, target: Users}
  - {action: check, target: Select tomas, value: 'on'}
  - {action: select, target: 'Select bulk action #1', value: Send password reset}
  - {action: click, target: 'Apply #1'}
  goals:
  - Send a password reset to tomas.
  - Tomas Lindqvist forgot his password, mail him a reset link
  - In Users, tick tomas and apply "Send password reset".
  near_goals:
  - Grace Okafor forgot her password, mail her a reset link
  - Delete the user tomas.
- name: '12'
  kind: compares
  steps:
  - {action: click, target: Users}
  - {action: check, target: Select priya, value: 'on'}
  - {action: select, target: 'Change role to… #1', value: Author}
  - {action: click, target: 'Change #1'}
  goals:
  - Change the role of the non-admin user with the most posts to Author.
  - Apart from admin, whoever has written most should become an author
  - Make the user with exactly three posts an Author.
  near_goals:
  - Change the role of the user with the fewest posts to Author.
  - Make the user with exactly three posts a Subscriber.
- name: '13'
  steps:
  - {action: hover, target: Users}
  - {action: click, target: Add New}
  - {action: type, target: Username (required), value: nadia}
  - {action: type, target: Email (required), value: nadia@example.org}
  - {action: select, target: Role, value: Author}
  - {action: click, target: Add New User}
  goals:
  - Add the user "nadia" with email nadia@example.org and the role Author.
  - Set up an author account for nadia@example.org, username nadia
  - 'new Author: nadia / nadia@example.org'
  near_goals:
  - Set up an editor account for nadia@example.org, username nadia
  - Add the user "nadia" with email nadia@example.org, last name Haddad and the role Author.
- name: '14'
  steps:
  - {action: hover, target: Users}
  - {action: click, target: Add New}
  - {action: type, target: Username (required), value: bkeller}
  - {action: type, target: Email (required), value: ben@example.org}
  - {action: type, target: First Name, value: Ben}
  - {action: type, target: Last Name, value: Keller}
  - {action: check, target: Send the new user an email about their account., value: 'off'}
  - {action: click, target: Add New User}
  goals:
  - Add user bkeller, email ben@example.org, first name Ben, last name Keller, without sending the notification email.
  - Give Ben Keller (ben@example.org) the login "bkeller", but don't email him about it
  - 'Quietly register Ben Keller as bkeller with ben@example.org: no welcome mail.'
  near_goals:
  - Give Ben Keller (ben@example.org) the login "bkeller", and email him about it
  - Add user bkeller, email ben@example.org, first name Keller, last name Ben, without sending the notification email.
- name: '15'
  steps:
  - {action: click, target: Settings}
  - {action: type, target: Tagline, value: Growing together since 1952}
  - {action: click, target: Save Changes}
  goals:
  - Set the tagline to "Growing together since 1952".
  - Our site's slogan should read Growing together since 1952
  - 'General settings: tagline Growing together since 1952'
  near_goals:
  - Set the site title to "Growing together since 1952".
  - Our site's slogan should read Growing together since 1962
- name: '16'
  steps:
  - {action: click, target: Settings}
  - {action: type, target: Site Title, value: Riverside Growers}
  - {action: select, target: Week Starts On, value: Sunday}
  - {action: click, target: Save Changes}
  goals:
  - Change the site title to "Riverside Growers" and start the week on Sunday.
  - Rename the blog Riverside Growers, and make Sunday the first day of the week
  - weeks start Sunday, site name 'Riverside Growers'
  near_goals:
  - Change the site title to "Riverside Growers".
  - weeks start Saturday, site name 'Riverside Growers'
- name: '17'
  steps:
  - {action: click, target: Settings}
  - {action: check, target: Anyone can register, value: 'on'}
  - {action: select, target: New User Default Role, value: Contributor}
  - {action: click, target: Save Changes}
  goals:
  - Turn on "Anyone can register" and set the default role to Contributor.
  - Open sign-ups to the public, with newcomers starting as contributors
  - Visitors should be able to make their own accounts and get the Contributor role.
  near_goals:
  - Open sign-ups to the public, with newcomers starting as authors
  - Keep registration closed but set the default role to Contributor.
- name: '18'
  steps:
  - {action: click, target: Settings}
  - {action: select, target: Timezone, value: London}
  - {action: click, target: Save Changes}
  goals:
  - Set the timezone to London.
  - Put the site on UK time
  - In Settings choose London as the timezone and save.
  near_goals:
  - Set the timezone to Lisbon.
  - Switch the site's language to UK English
- name: '19'
  steps:
  - {action: hover, target: Settings}
  - {action: click, target: Reading}
  - {action: type, target: Blog pages show at most, value: '6'}
  - {action: click, target: Save Changes}
  goals:
  - Make blog pages show at most 6 posts.
  - Only 6 articles per page on the blog, please
  - 'Reading settings: posts per page 6'
  near_goals:
  - Make the feeds show the most recent 6 items.
  - Only 8 articles per page on the blog, please
- name: '20'
  steps:
  - {action: hover, target: Settings}
  - {action: click, target: Reading}
  - {action: check, target: Discourage search engines from indexing this site, value: 'off'}
  - {action: click, target: Save Changes}
  goals:
  - Turn off "Discourage search engines from indexing this site".
  - Let Google index the site
  - We're launching, so stop hiding from search engines.
  near_goals:
  - Ask search engines not to index the site
  - Submit our sitemap to Google.
- name: '21'
  steps:
  - {action: hover, target: Settings}
  - {action: click, target: Reading}
  - {action: type, target: Syndication feeds show the most recent, value: '25'}
  - {action: check, target: Excerpt, value: 'on'}
  - {action: click, target: Save Changes}
  goals:
  - Make syndication feeds show the most recent 25 items, as excerpts.
  - The RSS feed should carry 25 posts, summaries only
  - 'feed: excerpt, 25 items'
  near_goals:
  - The RSS feed should carry 25 posts in full
  - Make blog pages show 25 posts, and use excerpts in feeds.
- name: '22'
  steps:
  - {action: hover, target: Settings}
  - {action: click, target: Discussion}
  - {action: check, target: Comment must be manually approved, value: 'on'}
  - {action: click, target: Save Changes}
  goals:
  - Turn on "Comment must be manually approved".
  - Hold every new comment until a moderator okays it
  - Too much spam gets through. Require manual approval of comments.
  near_goals:
  - Stop requiring manual approval of comments
  - Require users to be logged in to comment.
- name: '23'
  steps:
  - {action: hover, target: Settings}
  - {action: click, target: Discussion}
  - {action: check, target: Automatically close comments on posts older than, value: 'on'}
  - {action: type, target: days, value: '30'}
  - {action: click, target: Save Changes}
  goals:
  - Automatically close comments on posts older than 30 days.
  - Nobody should be able to comment once a post is 30 days old
  - In Discussion settings, tick auto-closing of comments, enter 30 days and save.
  near_goals:
  - Automatically close comments on posts older than 60 days.
  - Break comments into pages of 30
- name: '24'
  steps:
  - {action: hover, target: Settings}
  - {action: click, target: Discussion}
  - {action: check, target: Anyone posts a comment, value: 'off'}
  - {action: click, target: Save Changes}
  goals:
  - Turn off "Email me whenever anyone posts a comment".
  - Stop mailing me about every posted comment
  - I get an email each time somebody comments; disable that one.
  near_goals:
  - Turn off the email for comments held for moderation.
  - Start mailing me about every posted comment
- name: '25'
  steps:
  - {action: type, target: Title, value: Seed swap ideas}
  - {action: type, target: Content, value: Ask members to bring labelled envelopes.}
  - {action: click, target: Save Draft}
  goals:
  - Save a quick draft titled "Seed swap ideas" with the content "Ask members to bring labelled envelopes."
  - 'Jot down an unpublished post, Seed swap ideas, saying: Ask members to bring labelled envelopes.'
  - draft post 'Seed swap ideas', body 'Ask members to bring labelled envelopes.'
  near_goals:
  - Publish a post titled "Seed swap ideas" with the content "Ask members to bring labelled envelopes."
  - draft page 'Seed swap ideas', body 'Ask members to bring labelled envelopes.'
- name: '26'
  steps:
  - {action: hover, target: Users}
  - {action: click, target: Profile}
  - {action: type, target: Nickname, value: Plot Keeper}
  - {action: click, target: Update Profile}
  goals:
  - Change my nickname to "Plot Keeper".
  - On my profile I'd like the nickname Plot Keeper
  - 'my nickname: Plot Keeper'
  near_goals:
  - Change my first name to "Plot Keeper".
  - Give Priya the nickname Plot Keeper
- name: '27'
  steps:
  - {action: click, target: Comments 3 Comments in moderation}
  - {action: hover, target: 'Could you add a rough cost estimate?', row: Omar Said}
  - {action: click, target: Reply}
  - {action: type, target: Comment, value: About twenty pounds in total.}
  - {action: click, target: Reply}
  goals:
  - Reply "About twenty pounds in total." to Omar Said's comment on "When to Plant Garlic".
  - 'Answer Omar''s cost question under the garlic post with: About twenty pounds in total.'
  - Omar asked for a cost estimate on the garlic article. Tell him 'About twenty pounds in total.'
  near_goals:
  - Reply "About twenty pounds in total." to Helen Park's comment on "Building a Raised Bed".
  - 'Edit Omar''s comment on the garlic post to say: About twenty pounds in total.'
- name: '29'
  kind: question
  steps:
  - {action: click, target: Comments 3 Comments in moderation}
  goals:
  - How many comments are pending?
  - What's the number of comments waiting for moderation
  answer: '3'
- name: '30'
  steps:
  - {action: hover, target: Settings}
  - {action: click, target: Permalinks}
  - {action: check, target: Numeric, value: 'on'}
  - {action: click, target: Save Changes}
  goals:
  - Set the permalink structure to Numeric.
  - Post URLs should use the numeric style
  - Open Settings > Permalinks, pick Numeric and save.
  near_goals:
  - Set the permalink structure to Post name.
  - Post URLs should use the day and name style
