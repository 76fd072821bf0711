# One note between the members of a team, on /team/notes.
string HELLO=hello        # a member has joined, and wants the blackboard
string POST=post          # a value on the blackboard
string ARTIFACT=artifact  # named bytes on the blackboard
string MESSAGE=message
string REQUEST=request
string REPLY=reply
string ERROR=error        # in place of a reply

string kind
string sender
string recipient  # empty for everyone
string key
uint64 version    # of a post or an artifact; for a request and its reply, their id
uint8[] data      # JSON, except in an artifact
