# Each handler removes itself when it is first called, so that the default handler gets the rest.
import pyexpat
DOCUMENT = ('<?xml version="1.0" standalone="no"?><!DOCTYPE a [<!ENTITY m "x"> <!ENTITY n "y"><!ELEMENT a ANY> <!ELEMENT b ANY>'
            '<!ATTLIST a p CDATA "q" r CDATA "s"> <!NOTATION t SYSTEM "u"> <!NOTATION v SYSTEM "w">]>'
            '<a xmlns:x="y">text<!--c--><b xmlns:z="y"/><?p q?><![CDATA[d]]>&m;<b></b>more<!--c--><?p q?><![CDATA[d]]></a>')
for name in sorted(dir(pyexpat.ParserCreate())):
    if name.endswith('Handler') and not name.startswith('Default'):
        parser, events = pyexpat.ParserCreate(None, ' '), []
        def once(*event):
            events.append(name)
            setattr(parser, name, None)
            return 1
        parser.DefaultHandler = events.append
        setattr(parser, name, once)
        parser.Parse(DOCUMENT, True)
        print name, '|'.join(events)
