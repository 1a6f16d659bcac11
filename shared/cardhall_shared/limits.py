"""Every limit in the hall. docs/settings.md and docs/protocol.md say what happens past them."""

# Messages from a client
MESSAGE_BYTES = 1024
MESSAGE_ITEMS = 16  # in any one array or map
MESSAGES_PER_SECOND = 1000
MESSAGE_BURST = 200
OFFENDER_IGNORED_MS = 5000  # after a message of several frames
LARGEST_INTEGER = 2**53

# The dealer's loop
BATCH_MESSAGES = 256
CROWD_UPDATES_PER_TURN = 12
QUEUED_MESSAGES_PER_PEER = 64  # to it
UNREAD_MESSAGES_PER_PEER = 8  # from it: each holds some kB of ZeroMQ's, and the rest wait in TCP
PENDING_PIN_CHECKS = 32

# The dealer's disk
DISK_KEPT_FOR_PLAY_BYTES = 100 * 2**20  # that no backup may take
LOG_AT_REST_BYTES = 16 * 2**20  # the write-ahead log shrinks back to this

# A client's link
QUEUED_REQUESTS = 64

# People
NAME_LETTERS = 16
SHORTEST_NAME = 2
SHORTEST_PIN = 4
SHORTEST_STAFF_PIN = 6
LONGEST_PIN = 8
SIGN_INS = 2500
NEW_PLAYERS_PER_KIOSK_MINUTE = 30
PLAYERS = 50_000  # accounts, and the guests who are still about
ABSENT_SIGN_IN_MS = 12 * 3_600_000  # in a full hall

# Rooms
TABLES = 300
LARGEST_BET_CHIPS = 1_000_000
SEATS_PER_PLAYER = 3
PEOPLE_AT_A_QUIET_TABLE = 3
BACKERS_PER_SEAT = 3
LIVE_TOURNAMENTS = 20
TOURNAMENT_ROOMS = 60  # with those that are over, and still showing it
ENTRANTS = 1000
TOURNAMENT_DEALS = 10
TOURNAMENT_ROUNDS = 50
TIE_BREAK_ROUNDS = 10
SHORTEST_DEAL_SECONDS = 5
LONGEST_DEAL_SECONDS = 3600
LONGEST_WINDOW_HOURS = 168
PROGRAMME_EVENTS = 24
LEAGUES = 8
OPENING_HOURS = 32  # lines of them
LISTED_DATES = 400  # one-off or to skip, in any one line
MOVES_PER_BOARD = 2000

# Calling on others
ANNOUNCED_RACE_EVERY_MS = 2 * 60_000  # of those that players open
ANNOUNCED_HOST_EVERY_MS = 10 * 60_000  # for one player, and for one screen
REACTION_SHOWN_MS = 4000
REACTION_EVERY_MS = 2000  # from one screen, as is the next
REACTIONS_PER_MINUTE = 6
REACTIONS_AT_ONCE = 6  # on the walls, or at one table

# How much of a large hall one view lists
LISTED_TABLES = 24
LISTED_EVENTS = 5
LISTED_OPENINGS = 7
LISTED_GAMES = 12
LISTED_RESULTS = 5
LISTED_STANDINGS = 24
LISTED_LEADERS = 5
LISTED_LEADERS_WITH_TIES = 12
COUNTED_IN_A_TIE = 99
LISTED_PODIUM = 3
LISTED_BOARDS = 4
LISTED_LEAGUE_ROWS = 12
LISTED_PAST_EVENTS = 40
LISTED_WAITING = 6

# A player's own page
LISTED_HANDS = 8
LISTED_TROPHIES = 12
CHART_POINTS = 40
CALENDAR_DAYS = 35

# Admins and staff
LISTED_PLAYERS = 40
LISTED_ORDERS = 50
LONGEST_ORDER_MINUTES = 24 * 60  # of an announcement, or of open pairing
QUIET_STAFF_MS = 3 * 60_000
KEPT_FOR_THE_PLAYER_MS = 10_000  # of their clock, when the staff menu is open over their game
PIN_CODE_MS = 10 * 60_000
KEPT_GRANTS = 20  # for each player
STAFF_DEVICES = 32
STAFF_LINKS = 16  # not yet used; the oldest gives way
STAFF_LINK_MS = 2 * 60_000
DEVICE_HOURS = {"night": 16, "all": 7 * 24}  # by its rights, unless an admin says otherwise
LONGEST_DEVICE_DAYS = 90
KEPT_ORDER_TOKENS = 100  # for each device
BLOCKED_WORDS = 2000
LISTED_BACKUPS = 30
CHARTED_DAYS = 14
WEEKS_AHEAD = 520  # that the programme's calendar shows
LOGO_BYTES = 256 * 1024
LOGO_PIXELS = 2048  # each way
LOGO_PIECE_BYTES = 768
LOGO_UPLOADS = 4  # at once; the oldest gives way

# Phones. `phones.per_address` in the settings says how many people may share an address.
PHONES = 2000  # the most that the settings can allow
PHONES_PER_PERSON = 4
ABSENT_PHONE_MS = 30 * 60_000  # after which one with a player may give way to a newcomer
PHONE_ALLOWANCE_MS = 10 * 60_000  # the next three are for each such period
WRONG_GUESSES_PER_PERSON = 3  # of PINs, of join codes and of move codes, each
NEW_PLAYERS_PER_PERSON = 8
ADDRESS_ALLOWANCES_PER_GATEWAY = 20
ENTRANTS_ON_PHONES = 900
TOURNAMENTS_BY_PHONES = 16  # the most that the settings can allow
MOVE_CODE_MS = 2 * 60_000
PENDING_WALLS = 256
PENDING_WALLS_PER_ADDRESS = 4

# Pairing
KIOSKS = 3000  # that open pairing lets the hall come to know
PENDING_PAIRINGS = 16
PAIRINGS_PER_ADDRESS = 4
PAIRING_CONNECTIONS = 256
PAIRING_MS = 5 * 60_000

# The gateway
WEB_SOCKETS = 2000
WEB_WALLS_PER_ADDRESS = 32
WEB_KNOCKS_PER_SECOND = 10  # from one address: new sockets, join codes and forms
WEB_KNOCK_BURST = 100
WEB_TABS_PER_PHONE = 4
WEB_MESSAGES_PER_SECOND = 20
WEB_MESSAGE_BURST = 60
WEB_UNSENT_MESSAGES = 256
WEB_SILENT_PAGE_MS = 30_000
WEB_STANDINGS_EVERY_MS = 1000
WEB_FORM_BYTES = 16_384
