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
  near_goals:
  - Change the title of "Growing Tomatoes on a Balcony" to "Balcony Tomatoes".
  - Add a private bookmark called Balcony Tomatoes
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
  near_goals:
  - Rename the tag "later" to "toread".
  - Delete the tag toread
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
  near_goals:
  - Delete the tag "history".
  - Delete all bookmarks tagged geography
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
  near_goals:
  - Change the tags separator to ";".
  - Separate tags with spaces from now on
- name: '16'
  kind: visit
  steps:
  - {action: type, target: Search text, value: compost}
  - {action: press, target: Search text, value: Enter}
  goals:
  - Search for "compost".
  - Find my bookmarks that mention compost
  - look up compost links
  near_goals:
  - Search for "clay".
  - Delete my bookmarks that mention compost
- name: '17'
  kind: visit
  steps:
  - {action: click, target: soil}
  goals:
  - Show the links tagged soil.
  - Narrow the list to the soil tag
  - what I filed under "soil", list it
  near_goals:
  - Show the links tagged fruit.
  - Rename the soil tag
- name: '18'
  kind: visit
  steps:
  - {action: click, target: Only display private links, row: Filters}
  goals:
  - Only display private links.
  - List just the bookmarks that others can't see
  - 'filter: private'
  near_goals:
  - Only display public links.
  - Make all my bookmarks private
- name: '19'
  steps:
  - {action: click, target: 'Edit #1'}
  - {action: type, target: Description, value: Feed them every Sunday.}
  - {action: click, target: Apply Changes}
  goals:
  - Set the description of "Growing Tomatoes on a Balcony" to "Feed them every Sunday."
  - 'Replace my note on the tomato link with: Feed them every Sunday.'
  - tomatoes bookmark, new description 'Feed them every Sunday.'
  near_goals:
  - Set the title of "Growing Tomatoes on a Balcony" to "Feed them every Sunday."
  - 'Replace my note on the strawberry link with: Feed them every Sunday.'
- name: '20'
  steps:
  - {action: click, target: 'Edit #1'}
  - {action: type, target: URL, value: 'https://example.org/tomatoes'}
  - {action: click, target: Apply Changes}
  goals:
  - Change the URL of "Growing Tomatoes on a Balcony" to https://example.org/tomatoes.
  - The tomato article moved to https://example.org/tomatoes, fix my bookmark
  - point the balcony tomatoes link at "https://example.org/tomatoes"
  near_goals:
  - Add a new link to https://example.org/tomatoes.
  - point the garlic link at "https://example.org/tomatoes"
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
  near_goals:
  - Replace the tags of "Pruning Apple Trees" with "balcony".
  - Rename the tomato link to balcony
