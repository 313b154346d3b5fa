# coding: utf-8
if a:
