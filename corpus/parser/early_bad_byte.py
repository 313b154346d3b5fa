#
# coding: utf-7
"+ÿ"
