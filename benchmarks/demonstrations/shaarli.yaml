# Model-labelled. README.md names the application.
application: shaarli
demonstrations:
- name: '6'
  steps:
  - {action: click, target: 'Edit #1'}
  - {action: type, target: Title, value: Balcony Tomatoes}
  - {action: check, target: Private, value: 'on'}
  - {action: click, target: Apply Changes}
  goals:
  - Change the title of "Growing Tomatoes on a Balcony" to "Balcony Tomatoes" and make it private.
  - Rename the tomato bookmark Balcony Tomatoes and hide it from visitors
  - 'tomato link: private, new title Balcony Tomatoes'
  - 'Edit "Growing Tomatoes on a Balcony": set the title to Balcony Tomatoes and tick Private.'
  - Make my tomato-growing bookmark private and rename it 'Balcony Tomatoes'.
  - Retitle the Growing Tomatoes link "Balcony Tomatoes" and hide it from visitors.
  near_goals:
  - Change the title of "Growing Tomatoes on a Balcony" to "Balcony Tomatoes".
  - Add a private bookmark called Balcony Tomatoes
  - 'Edit "Growing Tomatoes on a Balcony": set the description to Balcony Tomatoes and tick Private.'
  - Make my tomato-growing bookmark public and rename it 'Balcony Tomatoes'.
  - Retitle the Growing Tomatoes link "Patio Tomatoes" and hide it from visitors.
- name: '11'
  steps:
  - {action: click, target: Tools}
  - {action: click, target: Manage tags}
  - {action: type, target: Tag, value: toread}
  - {action: type, target: New name, value: later}
  - {action: click, target: Rename tag}
  goals:
  - Rename the tag "toread" to "later".
  - Everything tagged toread should be tagged later instead
  - In Manage tags, enter toread, give later as the new name and rename.
  - In Manage tags, rename toread to later.
  - The tag 'toread' should be called 'later' from now on.
  - Use the label "later" in place of "toread" on all my links.
  near_goals:
  - Rename the tag "later" to "toread".
  - Delete the tag toread
  - In Manage tags, rename later to toread.
  - The tag 'toread' should be called 'someday' from now on.
  - Use the label "later" in addition to "toread" on all my links.
- name: '12'
  steps:
  - {action: click, target: Tools}
  - {action: click, target: Manage tags}
  - {action: type, target: Tag, value: geography}
  - {action: click, target: Delete tag}
  - {action: click, target: OK}
  goals:
  - Delete the tag "geography".
  - Take the geography tag off all my bookmarks
  - I don't use geography as a tag any more; remove it.
  - Delete geography from my tags.
  - I never use the "geography" label, so get rid of it.
  - Remove the tag 'geography' from all my bookmarks.
  near_goals:
  - Delete the tag "history".
  - Delete all bookmarks tagged geography
  - Delete geology from my tags.
  - I never use the "geography" label, so rename it.
  - Remove all my bookmarks with the tag 'geography'.
- name: '13'
  steps:
  - {action: click, target: Tools}
  - {action: click, target: Manage tags}
  - {action: type, target: New separator, value: ','}
  - {action: click, target: Save}
  goals:
  - Change the tags separator to ",".
  - Separate tags with a comma (,) from now on
  - I want spaces inside tags, so use , as the separator.
  - Set "," as the new tag separator.
  - Separate my tags with ',' instead of whitespace.
  - I want multi-word tags, so make "," the delimiter.
  near_goals:
  - Change the tags separator to ";".
  - Separate tags with spaces from now on
  - Set ";" as the new tag separator.
  - Separate my tags with whitespace instead of ','.
  - I want multi-word tags, so make "," the delimiter and rename the toread tag.
- name: '16'
  kind: visit
  steps:
  - {action: type, target: Search text, value: compost}
  - {action: press, target: Search text, value: Enter}
  goals:
  - Search for "compost".
  - Find my bookmarks that mention compost
  - look up compost links
  - Run a text search for compost.
  - Find my bookmarks that mention "compost".
  - Look up 'compost' in my reading list.
  near_goals:
  - Search for "clay".
  - Delete my bookmarks that mention compost
  - Run a tag search for compost.
  - Delete my bookmarks that mention "compost".
  - Look up 'mulch' in my reading list.
- name: '17'
  kind: visit
  steps:
  - {action: click, target: soil}
  goals:
  - Show the links tagged soil.
  - Narrow the list to the soil tag
  - what I filed under "soil", list it
  - Filter the list by the tag soil.
  - I'd like to see every bookmark labeled "soil".
  - Open the soil tag from the Growing Tomatoes link.
  near_goals:
  - Show the links tagged fruit.
  - Rename the soil tag
  - Filter the list by the tag seeds.
  - I'd like to see every bookmark not labeled "soil".
  - Remove the soil tag from the Growing Tomatoes link.
- name: '18'
  kind: visit
  steps:
  - {action: click, target: Only display private links, row: Filters}
  goals:
  - Only display private links.
  - List just the bookmarks that others can't see
  - 'filter: private'
  - Filter the list so that it displays only private links.
  - Show me just my private bookmarks.
  - I want to review which links are private, so list only those.
  near_goals:
  - Only display public links.
  - Make all my bookmarks private
  - Filter the list so that it displays only public links.
  - Show me just my untagged bookmarks.
  - I want to review which links are private, so list only those, 50 per page.
- name: '19'
  steps:
  - {action: click, target: 'Edit #1'}
  - {action: type, target: Description, value: Feed them every Sunday.}
  - {action: click, target: Apply Changes}
  goals:
  - Set the description of "Growing Tomatoes on a Balcony" to "Feed them every Sunday."
  - 'Replace my note on the tomato link with: Feed them every Sunday.'
  - tomatoes bookmark, new description 'Feed them every Sunday.'
  - Edit "Growing Tomatoes on a Balcony" so that its description is "Feed them every Sunday."
  - Put the note 'Feed them every Sunday.' on my tomato bookmark.
  - As a reminder, describe the Growing Tomatoes link with "Feed them every Sunday."
  near_goals:
  - Set the title of "Growing Tomatoes on a Balcony" to "Feed them every Sunday."
  - 'Replace my note on the strawberry link with: Feed them every Sunday.'
  - Edit "Growing Tomatoes on a Balcony" so that its title is "Feed them every Sunday."
  - Put the note 'Feed them every Monday.' on my tomato bookmark.
  - As a reminder, describe the Growing Herbs link with "Feed them every Sunday."
- name: '20'
  steps:
  - {action: click, target: 'Edit #1'}
  - {action: type, target: URL, value: 'https://example.org/tomatoes'}
  - {action: click, target: Apply Changes}
  goals:
  - Change the URL of "Growing Tomatoes on a Balcony" to https://example.org/tomatoes.
  - The tomato article moved to https://example.org/tomatoes, fix my bookmark
  - point the balcony tomatoes link at "https://example.org/tomatoes"
  - Set https://example.org/tomatoes as the URL of "Growing Tomatoes on a Balcony".
  - The page has moved, so point my tomato bookmark to https://example.org/tomatoes.
  - Update the Growing Tomatoes link with the address 'https://example.org/tomatoes'.
  near_goals:
  - Add a new link to https://example.org/tomatoes.
  - point the garlic link at "https://example.org/tomatoes"
  - Set https://example.org/tomatoes as the description of "Growing Tomatoes on a Balcony".
  - The page has moved, so point my tomato bookmark to https://example.com/tomatoes.
  - Create a Growing Tomatoes link with the address 'https://example.org/tomatoes'.
- name: '21'
  steps:
  - {action: click, target: 'Toggle sticky #1'}
  goals:
  - Make "Growing Tomatoes on a Balcony" sticky.
  - Pin the tomato link to the top
  - I keep needing the balcony tomatoes bookmark, so pin it.
  near_goals:
  - Make "Growing Tomatoes on a Balcony" private.
  - Pin the pond link to the top
- name: '22'
  steps:
  - {action: click, target: 'Delete #1'}
  - {action: click, target: OK}
  goals:
  - Delete the link "Growing Tomatoes on a Balcony".
  - Get rid of the tomato bookmark
  - Click Delete on the balcony tomatoes entry and confirm.
  near_goals:
  - Get rid of the garlic bookmark
  - Hide the link "Growing Tomatoes on a Balcony" from visitors.
- name: '23'
  steps:
  - {action: check, target: 'November 22, 2026 at 02:03:23 UTC · permalink', value: 'on'}
  - {action: click, target: Set private}
  goals:
  - Set the link from November 22, 2026 to private.
  - Hide the bookmark I saved on 22 November from the public
  - make the Nov 22 shaare private
  near_goals:
  - Set the link from November 28, 2026 to private.
  - Delete the bookmark I saved on 22 November
- name: '24'
  steps:
  - {action: click, target: 'Edit #1'}
  - {action: type, target: Tags, value: balcony}
  - {action: click, target: Apply Changes}
  goals:
  - Replace the tags of "Growing Tomatoes on a Balcony" with "balcony".
  - The tomato link should have only one tag, balcony
  - retag the tomatoes bookmark as just balcony
  - Set the tags of "Growing Tomatoes on a Balcony" to balcony.
  - My tomato bookmark should have 'balcony' as its only label.
  - Retag the Growing Tomatoes link with just "balcony".
  near_goals:
  - Replace the tags of "Pruning Apple Trees" with "balcony".
  - Rename the tomato link to balcony
  - Set the title of "Growing Tomatoes on a Balcony" to balcony.
  - My tomato bookmark should have 'garden' as its only label.
  - Retag the Growing Tomatoes link with just "balcony" and make it private.
